#include <gtest/gtest.h>

#include "text/check_text.hpp"
#include "text/input.hpp"
#include "text/solve_text.hpp"
#include "text/symbols.hpp"

namespace tilewright {
namespace {

TEST(Text, EveryFormatAcceptsItsOwnAnswerStrictly) {
  for (const Format& format : formats()) {
    for (const Case board : {Case{1, 1}, Case{2, 2, {1, 0}}, Case{256, 256, {17, 200}}}) {
      const std::string input = write_input(format, {&board, 1});
      std::string answer;
      ASSERT_FALSE(solve_text(format, input, [&](std::string_view part) { answer += part; }));
      EXPECT_TRUE(check_text(format, input, answer, true)->verdict.ok()) << format.name << input;
    }
  }
}

TEST(Text, WritesNumbersOfEveryLength) {
  std::string written;
  const TextSink sink = [&](std::string_view part) { written += part; };
  Writer writer(sink);
  for (const int number : {0, 7, -10, 9999, 10'000, 100'001, 99'999'999}) writer.number(number);
  writer.end_line();
  writer.flush();
  EXPECT_EQ(written, "0 7 -10 9999 10000 100001 99999999\n");
}

TEST(Text, ReadsTypographicSymbolsAsPlainOnes) {
  EXPECT_EQ(with_plain_symbols("\uFEFF1\u00A0\u22122\u200B\uFF0C\u00E9\x1A"), "1 -2,\u00E9");
  EXPECT_EQ(without_decoration("\x1B[1;31m1\x1B[0m\u2502\u2500\u253C"), "1|-+");
}

}  // namespace
}  // namespace tilewright
