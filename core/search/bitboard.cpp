#include <algorithm>
#include <array>
#include <bit>

#include "search/methods.hpp"
#include "search/symmetry.hpp"

namespace tilewright {
namespace {

using Bits = std::uint64_t;
constexpr int kBits = 64;
constexpr std::size_t kTableBytes = sizeof(Bits) * kBits * 8 * 256;

constexpr Bits bit(int index) { return Bits{1} << index; }

/// With many copies of a piece, tilings are too many to visit and the profile is the better way.
bool suits(const Puzzle& puzzle) {
  const auto is_single = [](Stock stock) { return stock.exact && stock.needed == 1; };
  return !puzzle.stock.empty() && std::ranges::all_of(puzzle.stock, is_single) &&
         puzzle.forms().size() <= kBits && puzzle.required_cells() <= kBits &&
         puzzle.memory_limit >= kTableBytes;
}

/// The open cells are bits in reading order, and so are the forms.
class Bitboard {
 public:
  explicit Bitboard(const Puzzle& puzzle)
      : puzzle_(puzzle), bit_at_(puzzle.cells.rows, puzzle.cells.cols) {
    for (int at = 0; at < puzzle.cells.size(); ++at) {
      bit_at_.values[at] = static_cast<int>(cells_.size());
      if (puzzle.cells.values[at] == Role::kRequired) cells_.push_back(puzzle.cells.cell(at));
    }
    const std::vector<Form>& forms = puzzle.forms();
    for (int i = 0; i < std::ssize(forms); ++i) {
      for (int j = 0; j < std::ssize(forms); ++j) {
        if (forms[i].piece == forms[j].piece) siblings_[i] |= bit(j);
      }
    }
    for (int cell = 0; cell < std::ssize(cells_); ++cell) tabulate(cell);
  }

  struct Opening {
    Bits covered;
    int form;
    int copies;  // How many placements are its images under the board's symmetries.
  };

  /// The placements of the piece that has fewest, one from each set of mirror images.
  std::vector<Opening> openings() const {
    const std::vector<Symmetry> symmetries = symmetries_of(puzzle_);
    std::vector<std::vector<Opening>> by_piece(puzzle_.stock.size());
    for (int form = 0; form < std::ssize(puzzle_.forms()); ++form) {
      for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
        const Bits mask = masks_[cell * kBits + form];
        int fixed = 0;
        bool first = mask != 0;
        for (const Symmetry symmetry : symmetries) {
          const Bits image = image_of(mask, symmetry);
          fixed += image == mask ? 1 : 0;
          // Of mirror images take the one nearest the start, where it prunes soonest.
          first = first && image >= mask;
        }
        if (!first) continue;
        const int copies = static_cast<int>(symmetries.size()) / std::max(fixed, 1);
        by_piece[puzzle_.forms()[form].piece].push_back({mask, form, copies});
      }
    }
    return *std::ranges::min_element(by_piece, {}, &std::vector<Opening>::size);
  }

  void begin(const Opening& opening) {
    const Bits beyond = cells_.size() == kBits ? 0 : ~Bits{0} << cells_.size();
    depth_ = 0;
    enter(opening.covered | beyond, ~siblings_[opening.form]);
  }

  /// Makes up to `moves` moves. False once the opening is exhausted.
  bool run(int moves) {
    while (depth_ > 0 && moves-- > 0) {
      Level& level = levels_[depth_ - 1];
      const int form = std::countr_zero(level.untried);
      const Bits covered = level.covered | masks_[std::countr_one(level.covered) * kBits + form];
      const Bits unused = level.unused & ~siblings_[form];
      level.untried &= level.untried - 1;
      depth_ -= level.untried == 0 ? 1 : 0;
      enter(covered, unused);
    }
    return depth_ > 0;
  }

  std::uint64_t take_found() { return std::exchange(found_, 0); }

 private:
  struct Level {
    Bits covered;
    Bits unused;
    Bits untried;
  };

  void tabulate(int cell) {
    std::array<Bits, kBits> users{};  // The forms that cover each cell from this one on.
    for (int form = 0; form < std::ssize(puzzle_.forms()); ++form) {
      if (!puzzle_.fits(puzzle_.forms()[form], cells_[cell])) continue;
      fitting_[cell] |= bit(form);
      for (const Cell offset : puzzle_.forms()[form].cells) {
        const int covered = bit_at_[cells_[cell] + offset];
        masks_[cell * kBits + form] |= bit(covered);
        users[covered - cell] |= bit(form);
        bytes_ = std::max(bytes_, (covered - cell) / 8 + 1);
      }
    }
    for (int byte = 0; byte < 8; ++byte) {
      const int table = (cell * 8 + byte) * 256;
      for (unsigned value = 1; value < 256; ++value) {
        blocked_[table + value] =
            blocked_[table + (value & (value - 1))] | users[byte * 8 + std::countr_zero(value)];
      }
    }
  }

  Bits image_of(Bits mask, Symmetry symmetry) const {
    Bits image = 0;
    for (; mask != 0; mask &= mask - 1) {
      image |= bit(bit_at_[symmetry.apply(cells_[std::countr_zero(mask)], bit_at_.bounds())]);
    }
    return image;
  }

  /// The pieces cover exactly the board's area, so a full board has used them all.
  void enter(Bits covered, Bits unused) {
    if (covered == ~Bits{0}) {
      ++found_;
      return;
    }
    const int cell = std::countr_one(covered);
    Bits untried = fitting_[cell] & unused;
    Bits ahead = covered >> cell;
    for (int byte = 0; byte < bytes_; ++byte, ahead >>= 8) {
      untried &= ~blocked_[(cell * 8 + byte) * 256 + static_cast<int>(ahead & 255)];
    }
    levels_[depth_] = {covered, unused, untried};
    depth_ += untried == 0 ? 0 : 1;
  }

  const Puzzle& puzzle_;
  Grid<int> bit_at_;
  std::vector<Cell> cells_;
  std::array<Bits, kBits> siblings_{};  // By form: the forms of the same piece.
  std::array<Bits, kBits> fitting_{};   // By cell: the forms that fit there on an empty board.
  std::vector<Bits> masks_ = std::vector<Bits>(std::size_t{kBits} * kBits);
  // By cell, then by each byte of the board from there on: the forms that its covered cells block.
  std::vector<Bits> blocked_ = std::vector<Bits>(kTableBytes / sizeof(Bits));
  int bytes_ = 0;
  std::array<Level, kBits + 1> levels_{};
  int depth_ = 0;
  std::uint64_t found_ = 0;
};

}  // namespace

Task<Count> count_by_bitboard(const Puzzle& puzzle) {
  if (!suits(puzzle)) co_return Count{};
  Bitboard board(puzzle);
  const std::vector<Bitboard::Opening> openings = board.openings();
  std::uint64_t total = 0;
  for (std::size_t i = 0; i < openings.size(); ++i) {
    board.begin(openings[i]);
    while (board.run(Pace::kStride / 8))
      co_yield static_cast<double>(i) / static_cast<double>(openings.size());
    total += board.take_found() * openings[i].copies;
  }
  co_return Natural(total > 0 ? 1 : 0, total);
}

}  // namespace tilewright
