#include <gtest/gtest.h>

#include "text/check_text.hpp"
#include "text/decode.hpp"
#include "text/input.hpp"
#include "text/solve_text.hpp"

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

TEST(Text, DecodesWhatEditorsSave) {
  using namespace std::string_literals;
  EXPECT_EQ(decode("\xEF\xBB\xBF"s + "1\xC2\xA0\xE2\x88\x92" + "2"), "1 -2");
  EXPECT_EQ(decode("\xFF\xFEN\0O\0"s), "NO");
  EXPECT_EQ(decode("\0N\0O"s), "NO");
  EXPECT_EQ(decode("N\xA0O\x1A"s), "N O");
}

}  // namespace
}  // namespace tilewright
