#include "text/solve_text.hpp"

#include <algorithm>

#include "board/words.hpp"
#include "construct/construct.hpp"
#include "construct/golomb.hpp"
#include "construct/sashigane.hpp"
#include "construct/tetromino.hpp"
#include "text/decode.hpp"
#include "text/input.hpp"

namespace tilewright {
namespace {

void write_rows(const Format& format, std::span<const Label> labels, int cols, Writer& out) {
  for (; !labels.empty(); labels = labels.subspan(cols)) {
    for (const Label label : labels.first(cols)) {
      if (label == 0) {
        out.word(format.hole_mark);
      } else {
        out.number(static_cast<int>(label));
      }
    }
    out.end_line();
  }
}

void write_line(std::initializer_list<int> numbers, Writer& out) {
  for (const int number : numbers) out.number(number);
  out.end_line();
}

void write_golomb(const Format& format, const Problem& problem, Writer& out) {
  const Square floor = Square::floor(order_of(problem), problem.holes.front());
  if (format.layout == Layout::kGrid) {
    golomb_strips(floor.order, floor.taken,
                  [&](auto strip) { write_rows(format, strip, problem.cols, out); });
    return;
  }
  for_each_call(floor, [&](const Square& call) {
    const auto [corner, down, right] = call.piece();
    const auto [row, col] = corner + Cell{1, 1};
    if (format.layout == Layout::kCorners) {
      write_line({row, col, call.gap() + 1}, out);
    } else {
      write_line({row, col, row + down, col, row, col + right}, out);
    }
  });
}

void write_sashigane(const Format& format, const Problem& problem, Writer& out) {
  out.word(format.yes);
  out.end_line();
  write_line({problem.rows - 1}, out);
  for (const auto& [corner, down, right] : sashigane_pieces(problem.rows, problem.holes.front())) {
    write_line({corner.row + 1, corner.col + 1, down, right}, out);
  }
}

void write_tetromino(const Format& format, const Problem& problem, Writer& out) {
  const auto plan = construction_of(problem);
  out.word(plan ? format.yes : "NO");
  out.end_line();
  if (plan)
    write_rows(format, carry_out(*plan, problem.rows, problem.cols).values, problem.cols, out);
}

auto writer_of(const Kind* kind) {
  if (kind == &kTetromino) return write_tetromino;
  return kind == &kSashigane ? write_sashigane : write_golomb;
}

/// The exact size of a tetromino answer, the one kind that can outgrow the limit.
std::int64_t answer_bytes(Case board) {
  const std::int64_t area = std::int64_t{board.rows} * board.cols;
  if (!tetrominoes_fit(board.rows, board.cols)) return 3;
  std::int64_t bytes = 4 + area;
  for (std::int64_t power = 1; power <= area / 4; power *= 10) bytes += area - 4 * (power - 1);
  return bytes;
}

}  // namespace

std::optional<Error> solve_text(const Format& format, std::string input, const TextSink& sink) {
  const auto cases = read_input(format, decode(std::move(input)));
  if (!cases) return cases.failure();
  if (format.kind == &kTetromino) {
    std::int64_t bytes = 0;
    for (const Case board : *cases) bytes += answer_bytes(board);
    if (bytes > std::int64_t{kMaxTextBytes}) {
      return Error{"too-large",
                   say({"the answer would take ", bytes, " bytes; the limit is 64 MiB"})};
    }
  }
  Writer out(sink);
  for (const Case board : *cases) writer_of(format.kind)(format, problem_of(format, board), out);
  out.flush();
  return std::nullopt;
}

}  // namespace tilewright
