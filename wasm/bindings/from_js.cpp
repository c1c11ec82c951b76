#include <algorithm>
#include <array>
#include <cmath>

#include "board/words.hpp"
#include "convert.hpp"

namespace tilewright {
namespace {

constexpr std::array<const char*, 5> kKindNames{"golomb", "sashigane", "tetromino", "tromino",
                                                "custom"};

}  // namespace

const char* kind_name(Kind kind) { return kKindNames[static_cast<int>(kind)]; }

Result<std::vector<Piece>> pieces_from(const val& pieces) {
  std::vector<Piece> result;
  for (int i = 0; i < pieces["length"].as<int>(); ++i) {
    const val piece = pieces[i];
    const auto shape = parse_shape(piece["shape"].as<std::string>());
    if (!shape) {
      return Error{shape.failure().code, say({"pieces[", i, "].shape ", shape.failure().message})};
    }
    const Stock stock =
        piece["count"].isUndefined() ? Stock{} : Stock{piece["count"].as<int>(), true};
    if (!add_piece(
            result,
            {orientations(*shape, !piece["rotate"].isFalse(), !piece["flip"].isFalse()), stock})) {
      return Error{"bad-argument",
                   say({"pieces[", i,
                        "] shares some but not all of its orientations with an earlier piece, so a "
                        "count is ambiguous; give both the same rotate and flip"})};
    }
  }
  return result;
}

Problem problem_from(const val& board) {
  const auto name = board["kind"].as<std::string>();
  const auto kind = static_cast<Kind>(std::ranges::find(kKindNames, name) - kKindNames.begin());
  Problem problem{kind, board["rows"].as<int>(), board["cols"].as<int>()};
  const std::vector<int> numbers = numbers_from(board["holes"].call<val>("flat"));
  for (std::size_t i = 0; i < numbers.size(); i += 2)
    problem.holes.push_back({numbers[i] - 1, numbers[i + 1] - 1});
  problem.custom_pieces = std::move(*pieces_from(board["pieces"]));
  return problem;
}

std::vector<int> numbers_from(const val& array) {
  std::vector<int> numbers(array["length"].as<int>());
  view_of(std::span(numbers)).call<void>("set", array);
  return numbers;
}

std::string bytes_from(const val& bytes) {
  std::string text(bytes["length"].as<int>(), '\0');
  view_of(std::span(text)).call<void>("set", bytes);
  return text;
}

Labelling labelling_from(const Problem& problem, const val& labels, const val& describe,
                         Verdict& verdict) {
  constexpr int kPart = 1 << 14;
  constexpr double kLargestNumber = 1e17;
  Labelling answer(Grid<Label>(problem.rows, problem.cols));
  std::vector<double> part(std::min(kPart, answer.ids.size()));
  for (int at = 0; at < answer.ids.size(); ++at) {
    if (at % kPart == 0) {
      const val source = labels.call<val>("subarray", at, at + kPart);
      view_of(std::span(part)).call<void>("set", source);
    }
    const double value = part[at % kPart];
    Label& id = answer.ids.values[at];
    if (value >= 0 && std::isfinite(value) && value == std::floor(value)) {
      id = value < kLargestNumber ? answer.id_of_number(static_cast<std::int64_t>(value))
                                  : answer.id_of_word(describe(at).as<std::string>());
      continue;
    }
    id = Labelling::kRejected;
    verdict.add([&] {
      const Cell cell = answer.ids.cell(at);
      return Fault{"bad-label",
                   say({named(cell), " holds ", describe(at).as<std::string>(),
                        ", but a label is a positive whole number, and a hole is 0"}),
                   {cell}};
    });
  }
  return answer;
}

}  // namespace tilewright
