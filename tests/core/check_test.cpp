#include <gtest/gtest.h>

#include <random>

#include "construct/construct.hpp"
#include "support.hpp"

namespace tilewright {
namespace {

std::string codes_for(const Problem& problem, std::string_view picture) {
  std::string codes;
  for (const Fault& fault : verdict_on(problem, grid_of(picture)).faults)
    codes += std::string(fault.code) + " ";
  return codes;
}

TEST(Check, AcceptsATilingThatIsNotOurs) {
  EXPECT_EQ(codes_for({&kTromino, 2, 3}, "977/997"), "");
  EXPECT_EQ(codes_for(square_problem(&kSashigane, 3, {1, 1}), "111/102/222"), "");
}

TEST(Check, RejectsTwoLsThatShareALabel) {
  const Verdict verdict = verdict_on({&kTromino, 2, 6}, grid_of("112311/122331"));
  ASSERT_EQ(verdict.faults.size(), 1U);
  EXPECT_EQ(verdict.faults[0].piece, "1");
  EXPECT_EQ(verdict.faults[0].cells.size(), 6U);
}

TEST(Check, RejectsAPieceThatWrapsAroundTheEdge) {
  EXPECT_EQ(codes_for({&kTetromino, 2, 6}, "111122/223333"), "wrong-shape ");
}

TEST(Check, ReportsACoveredHoleAndTheCellLeftBare) {
  EXPECT_EQ(codes_for(square_problem(&kGolomb, 2, {0, 0}), "11/10"), "hole-covered uncovered ");
}

TEST(Check, HoldsCountedPiecesToTheirNumber) {
  const Problem problem{&kCustom, 1, 4, {}, {piece_of("#", {2, 2}), piece_of("##")}};
  EXPECT_EQ(codes_for(problem, "1223"), "");
  EXPECT_EQ(codes_for(problem, "1122"), "piece-count ");
  EXPECT_EQ(codes_for(problem, "1234"), "piece-count ");
}

TEST(Check, TakesAsAnLOfAnySizeExactlyTheLs) {
  int accepted = 0;
  for (int bits = 1; bits < 1 << 12; ++bits) {
    Problem problem{&kSashigane, 3, 4};
    Grid<Label> labels(3, 4);
    for (int at = 0; at < labels.size(); ++at) {
      labels.values[at] = bits >> at & 1;
      if (labels.values[at] == 0) problem.holes.push_back(labels.cell(at));
    }
    accepted += verdict_on(problem, labels).ok() ? 1 : 0;
  }
  // Two rows, two columns, and one of the four corners between them.
  EXPECT_EQ(accepted, 3 * 6 * 4);
}

TEST(Check, RejectsATilingWithAnyOneCellChanged) {
  std::minstd_rand random(1);
  for (const Problem& problem :
       {square_problem(&kGolomb, 16, {3, 9}), Problem{&kTetromino, 6, 10}}) {
    for (int round = 0; round < 2000; ++round) {
      Grid<Label> labels = *construct(problem);
      Label& label = labels.values[random() % labels.values.size()];
      label = (label + 1 + random() % 99) % 100;
      ASSERT_FALSE(verdict_on(problem, labels).ok());
    }
  }
}

}  // namespace
}  // namespace tilewright
