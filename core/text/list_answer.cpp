#include <algorithm>
#include <array>

#include "board/words.hpp"
#include "check/check.hpp"
#include "text/answer.hpp"

namespace tilewright {
namespace {

/// Far enough off any board, and small enough that sums of two cannot overflow.
constexpr std::int64_t kFar = 1 << 29;

class ListReader {
 public:
  explicit ListReader(const Trial& trial) : trial_(trial), ids_(trial.answer.ids) {}

  std::optional<Fault> read() {
    const Layout layout = trial_.format.layout;
    std::int64_t count = trial_.problem.free_area() / 3;
    if (layout == Layout::kArms) {
      const Token claimed = trial_.scanner.next();
      if (!claimed.is_number || claimed.value < 0)
        return unexpected(claimed, "the number of pieces");
      count = claimed.value;
    }
    for (piece_ = 1; piece_ <= count; ++piece_) {
      if (auto unreadable = read_fields(count)) return unreadable;
      if (layout == Layout::kArms) add_arms();
      if (layout == Layout::kCorners) add_corner();
      if (layout == Layout::kTriples) add_triple();
    }
    if (painted_all_) check_covered(trial_.problem, ids_, trial_.verdict);
    return std::nullopt;
  }

 private:
  std::string_view field_names() const {
    if (trial_.format.layout == Layout::kArms) return "r c h w";
    return trial_.format.layout == Layout::kCorners ? "row col type" : "r c r c r c";
  }

  std::optional<Fault> read_fields(std::int64_t count) {
    field_count_ = static_cast<int>(std::ranges::count(field_names(), ' ')) + 1;
    for (Token& field : std::span(fields_).first(field_count_)) {
      field = trial_.scanner.next();
      if (field.is_number) continue;
      return unexpected(field, say({"the numbers '", field_names(), "' of piece ", piece_,
                                    count < Token::kHuge ? say({" of ", count}) : ""}));
    }
    return std::nullopt;
  }

  int field(int i) const { return static_cast<int>(std::clamp(fields_[i].value, -kFar, kFar)); }

  Cell cell_at(int i) const {
    return {field(i) - trial_.reading.list_base, field(i + 1) - trial_.reading.list_base};
  }

  template <class Explain>
  void report(const char* code, const std::vector<Cell>& cells, Explain explain) {
    trial_.verdict.add([&] {
      std::string written;
      for (int i = 0; i < field_count_; ++i)
        written += say({i > 0 ? " " : "", excerpt(fields_[i].text)});
      const std::ptrdiff_t kept = std::min<std::ptrdiff_t>(std::ssize(cells), kMaxFaultCells);
      return Fault{code,
                   say({"piece ", piece_, " ('", written, "') ", explain()}),
                   {cells.begin(), cells.begin() + kept},
                   say({piece_}),
                   fields_[0].line};
    });
  }

  void add_arms() {
    const Ell ell{cell_at(0), field(2), field(3)};
    const bool straight = ell.down == 0 || ell.right == 0;
    add_ell(ell, straight ? "has an arm of length 0, so it is not an L" : nullptr);
  }

  void add_corner() {
    const int type = field(2);
    if (type >= 1 && type <= 4) {
      add_ell(corner_piece(cell_at(0), type - 1), nullptr);
    } else {
      add_ell({cell_at(0)}, "has no such type: the types are 1 to 4");
    }
  }

  void add_triple() {
    cells_ = {cell_at(0), cell_at(2), cell_at(4)};
    const Rect box = bounds_of(cells_);
    const bool is_ell = box.rows == 2 && box.cols == 2 && cells_[0] != cells_[1] &&
                        cells_[0] != cells_[2] && cells_[1] != cells_[2];
    const bool off_board =
        std::erase_if(cells_, [&](Cell cell) { return !ids_.contains(cell); }) > 0;
    place(is_ell ? nullptr : "is not an L of 3 cells", off_board);
  }

  void add_ell(Ell ell, const char* flaw) {
    cells_.clear();
    const Cell far = ell.corner + Cell{ell.down, ell.right};
    if (ids_.contains(ell.corner)) {
      cells_.push_back(ell.corner);
      follow_arm(ell.corner, {ell.down < 0 ? -1 : 1, 0}, std::abs(ell.down));
      follow_arm(ell.corner, {0, ell.right < 0 ? -1 : 1}, std::abs(ell.right));
    }
    place(flaw, !ids_.contains(ell.corner) || !ids_.contains(far));
  }

  void follow_arm(Cell at, Cell step, int length) {
    for (; length > 0 && ids_.contains(at = at + step); --length) {
      cells_.push_back(at);
      // Once no more faults are shown, stop at a collision: otherwise a million long arms over
      // the same cells would cost a million times the side.
      if (ids_[at] != 0 && trial_.verdict.full()) {
        painted_all_ = false;
        return;
      }
    }
  }

  void place(const char* flaw, bool off_board) {
    if (flaw != nullptr) report("wrong-shape", cells_, [&] { return flaw; });
    if (off_board) {
      report("off-board", cells_, [&] {
        return say({"leaves the ", dimensions(ids_.rows, ids_.cols), " board"});
      });
    }
    const Cell hole = trial_.problem.holes.front();
    std::vector<Cell> shared;
    for (const Cell cell : cells_) {
      if (cell == hole) {
        report("hole-covered", {hole}, [&] {
          return say({"covers ", named(hole), ", which must stay empty"});
        });
      } else if (ids_[cell] == 0) {
        ids_[cell] = piece_;
      } else if (ids_[cell] != piece_) {
        shared.push_back(cell);
      }
    }
    if (shared.empty()) return;
    report("overlap", shared, [&] {
      const Label other = ids_[shared.front()];
      const bool one = std::ranges::all_of(shared, [&](Cell cell) { return ids_[cell] == other; });
      return say({"overlaps piece ", other, one ? "" : " and others", " at ", listed(shared)});
    });
  }

  const Trial& trial_;
  Grid<Label>& ids_;
  Label piece_ = 0;
  std::array<Token, 6> fields_;
  int field_count_ = 0;
  std::vector<Cell> cells_;
  bool painted_all_ = true;
};

}  // namespace

std::optional<Fault> judge_list(const Trial& trial) { return ListReader(trial).read(); }

}  // namespace tilewright
