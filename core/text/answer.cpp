#include "text/answer.hpp"

#include "board/words.hpp"

namespace tilewright {

Fault unexpected(const Token& token, std::string_view expected) {
  if (token.text.empty()) {
    return {.code = "missing-output",
            .message = say({"the output ends too soon: expected ", expected}),
            .line = token.line};
  }
  const char* advice = token.text == "..." ? " (NumPy shortens big arrays: print row by row)" : "";
  return {.code = "unexpected-token",
          .message = say({"expected ", expected, ", got ", token.described(), advice}),
          .line = token.line};
}

}  // namespace tilewright
