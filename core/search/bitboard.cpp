#include <algorithm>
#include <array>
#include <bit>

#include "search/methods.hpp"

namespace tilewright {
namespace {

using Bits = std::uint64_t;
constexpr int kBits = 64;
constexpr Bits kAll = ~Bits{0};
constexpr int kMostCells = 1024;
/// With more bare cells, tilings are too many to visit and the profile is the better way.
constexpr int kMostBlanks = 6;
constexpr std::size_t kTableBytes = 1 << 16;

constexpr Bits bit(int index) { return Bits{1} << index; }

/// One of a set of placements that are each other's mirror images, and the symmetries that lead to
/// the others. The tilings that have it stand for those that have any.
struct Opening {
  Placement placement{-1, {}};
  std::vector<const Symmetry*> copies;
};

std::vector<Opening> openings_of(const Puzzle& puzzle, int piece,
                                 const std::vector<Symmetry>& symmetries) {
  std::vector<Opening> openings;
  for (int at = 0; at < puzzle.cells.size(); ++at) {
    for (int form = 0; form < std::ssize(puzzle.forms()); ++form) {
      Opening opening{{form, puzzle.cells.cell(at)}, {}};
      if (puzzle.forms()[form].piece != piece ||
          !puzzle.fits(puzzle.forms()[form], opening.placement.anchor)) {
        continue;
      }
      Placements images;
      bool first = true;
      for (const Symmetry& symmetry : symmetries) {
        if (!symmetry.keeps_stock || puzzle.forms()[symmetry.images[form]].piece != piece) continue;
        const Placement image = symmetry.apply(puzzle, opening.placement);
        // Of mirror images take the one nearest the start, where it prunes soonest.
        first =
            first && std::pair(puzzle.cells.index(image.anchor), image.form) >= std::pair(at, form);
        if (std::ranges::count(images, image) > 0) continue;
        images.push_back(image);
        opening.copies.push_back(&symmetry);
      }
      if (first) openings.push_back(std::move(opening));
    }
  }
  return openings;
}

/// Forms are bits, and so are the 64 cells from the first uncovered one on, in reading order.
class Bitboard {
 public:
  explicit Bitboard(const Puzzle& puzzle)
      : puzzle_(puzzle),
        size_(puzzle.cells.size()),
        cols_(puzzle.cells.cols),
        fitting_(size_),
        closed_(size_ + 1, kAll) {
    std::array<Bits, kBits> users{};  // The forms that cover each cell ahead.
    const std::vector<Form>& forms = puzzle.forms();
    for (int i = 0; i < std::ssize(forms); ++i) {
      for (int j = 0; j < std::ssize(forms); ++j) {
        if (forms[i].piece == forms[j].piece) siblings_[i] |= bit(j);
      }
      if (puzzle.stock[forms[i].piece].needed > 0) needed_ |= bit(i);
      if (puzzle.stock[forms[i].piece].available()) stocked_ |= bit(i);
      if (forms[i].size() == 1) singles_ |= bit(i);
      if (forms[i].blank) blank_ = i;
      for (int at = 0; at < size_; ++at) {
        if (puzzle.fits(forms[i], puzzle.cells.cell(at))) fitting_[at] |= bit(i);
      }
      if (forms[i].bounds.cols > cols_ || forms[i].bounds.rows > puzzle.cells.rows) continue;
      for (const Cell offset : forms[i].cells) {
        masks_[i] |= bit(puzzle.cells.index(offset));
        users[puzzle.cells.index(offset)] |= bit(i);
      }
      bytes_ = std::max(bytes_, puzzle.cells.index(forms[i].cells.back()) / 8 + 1);
    }
    for (int byte = 0; byte < bytes_; ++byte) {
      for (unsigned value = 1; value < 256; ++value) {
        blocked_[byte][value] =
            blocked_[byte][value & (value - 1)] | users[byte * 8 + std::countr_zero(value)];
      }
    }
  }

  /// Starts again with `opening` laid, if it has a form. True if that is a tiling already.
  bool begin(Placement opening) {
    Grid<Role> cells = puzzle_.cells;
    Bits unused = stocked_;
    laid_ = depth_ = 0;
    if (opening.form >= 0) {
      for (const Cell offset : puzzle_.forms()[opening.form].cells) {
        cells[opening.anchor + offset] = Role::kClosed;
      }
      unused &= ~siblings_[opening.form];
      path_[laid_++] = {opening.form, cells.index(opening.anchor)};
    }
    for (int at = size_ - 1; at >= 0; --at) {
      closed_[at] = closed_[at + 1] << 1 | (cells.values[at] == Role::kClosed ? 1 : 0);
    }
    return enter({0, unused, 0, 0, laid_, puzzle_.bare()});
  }

  bool exhausted() const { return depth_ == 0; }

  /// Uses up `moves`, or stops at a tiling and returns true.
  bool run(int& moves) {
    for (int left = moves; left > 0; --left) {
      if (depth_ == 0) {
        moves = left;
        return false;
      }
      Level next = levels_[depth_ - 1];
      const int form = std::countr_zero(next.untried);
      const Bits untried = levels_[depth_ - 1].untried &= next.untried - 1;
      depth_ -= untried == 0 ? 1 : 0;
      path_[next.laid++] = {form, next.cell};
      next.ahead |= masks_[form];
      if (form != blank_ || --next.blanks == 0) next.unused &= ~siblings_[form];
      if (!enter(next)) continue;
      laid_ = next.laid;
      moves = left - 1;
      return true;
    }
    moves = 0;
    return false;
  }

  /// The tiling at which it has stopped.
  void read(const Symmetry& symmetry, Placements& tiling) const {
    for (int i = 0; i < laid_; ++i) {
      tiling.push_back(symmetry.apply(puzzle_, {path_[i].form, puzzle_.cells.cell(path_[i].cell)}));
    }
  }

 private:
  struct Level {
    Bits ahead;
    Bits unused;
    Bits untried;
    int cell;
    int laid;
    int blanks;
  };

  struct Step {
    int form;
    int cell;
  };

  [[gnu::always_inline]] bool enter(Level level) {
    for (level.ahead |= closed_[level.cell]; level.ahead == kAll;
         level.ahead = closed_[level.cell]) {
      level.cell += kBits;
      if (level.cell >= size_) return (level.unused & needed_) == 0;
    }
    const int skipped = std::countr_one(level.ahead);
    level.cell += skipped;
    const Bits ahead = level.ahead = level.ahead >> skipped | closed_[level.cell];
    level.untried = fitting_[level.cell] & level.unused;
    for (int byte = 0; byte < bytes_; ++byte)
      level.untried &= ~blocked_[byte][ahead >> 8 * byte & 255];
    // A cell with no free neighbour. One across the board's edge counts, which only hides some.
    const Bits free = ~ahead;
    const Bits walled = free & ahead >> 1 & ahead >> cols_ & ~(free << 1) & ~(free << cols_);
    const bool hopeless = walled != 0 && (level.unused & singles_) == 0;
    levels_[depth_] = level;
    depth_ += level.untried == 0 || hopeless ? 0 : 1;
    return false;
  }

  const Puzzle& puzzle_;
  int size_;
  int cols_;
  std::vector<Bits> fitting_;           // By cell: the forms that fit there on an empty board.
  std::vector<Bits> closed_;            // By cell: which of those from it on need no covering.
  std::array<Bits, kBits> siblings_{};  // By form: the forms of the same piece.
  std::array<Bits, kBits> masks_{};
  Bits needed_ = 0;
  Bits stocked_ = 0;
  Bits singles_ = 0;
  int blank_ = -1;
  // By each byte of the cells ahead: the forms that its covered cells block.
  std::array<std::array<Bits, 256>, 8> blocked_{};
  int bytes_ = 0;
  std::array<Level, kBits + kMostBlanks + 1> levels_{};
  std::array<Step, kBits + kMostBlanks> path_{};
  int depth_ = 0;
  int laid_ = 0;
};

}  // namespace

bool suits_bitboard(const Puzzle& puzzle) {
  const Grid<Role>& cells = puzzle.cells;
  const auto suits = [&](const Form& form) {
    const bool fits = form.bounds.cols <= cells.cols && form.bounds.rows <= cells.rows;
    return puzzle.stock[form.piece].room <= (form.blank ? kMostBlanks : 1) &&
           (!fits || cells.index(form.cells.back()) < kBits);
  };
  return cells.size() > 0 && cells.size() <= kMostCells && cells.cols < kBits &&
         puzzle.forms().size() <= kBits && puzzle.memory_limit >= kTableBytes &&
         std::ranges::all_of(puzzle.forms(), suits);
}

Task<Count> walk_bitboard(const Puzzle& puzzle, Placements* each) {
  if (!suits_bitboard(puzzle)) co_return Count{};
  const std::vector<Symmetry> symmetries = co_await symmetries_of(puzzle);
  // Open with the piece that has fewest placements, if any must be used.
  std::vector<Opening> openings(1);
  openings[0].copies.push_back(symmetries.data());
  bool chosen = false;
  for (int piece = 0; piece < std::ssize(puzzle.stock); ++piece) {
    if (puzzle.stock[piece].needed == 0) continue;
    std::vector<Opening> own = openings_of(puzzle, piece, symmetries);
    if (!std::exchange(chosen, true) || own.size() < openings.size()) openings = std::move(own);
    co_yield 0;
  }
  Bitboard board(puzzle);
  std::uint64_t total = 0;
  int moves = 0;
  for (std::size_t i = 0; i < openings.size(); ++i) {
    const double done = static_cast<double>(i) / static_cast<double>(openings.size());
    for (bool tiled = board.begin(openings[i].placement); tiled || !board.exhausted();
         tiled = board.run(moves)) {
      if (tiled) total += openings[i].copies.size();
      for (const Symmetry* symmetry : openings[i].copies) {
        if (!tiled || each == nullptr) break;
        board.read(*symmetry, *each);
        co_yield done;
      }
      if (moves > 0) continue;
      moves = Pace::kStride / 4;
      co_yield done;
    }
  }
  co_return Natural(total > 0 ? 1 : 0, total);
}

}  // namespace tilewright
