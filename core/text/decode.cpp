#include "text/decode.hpp"

#include <algorithm>
#include <string_view>

namespace tilewright {
namespace {

constexpr char32_t kUnknown = 0xFFFD;

bool is_plain(std::string_view bytes) {
  // No early exit, so that the loop runs in SIMD. Catches NUL, Ctrl-Z and all above 127.
  unsigned char odd = 0;
  for (const char byte : bytes) {
    odd |= static_cast<int>(static_cast<signed char>(byte) <= 0) | static_cast<int>(byte == 0x1A);
  }
  return odd == 0;
}

void append(std::string& text, char32_t code) {
  const auto put = [&](char32_t byte) { text += static_cast<char>(byte); };
  if (code == 0xFEFF || code == 0x2060 || code == 0x1A || (code >= 0x200B && code <= 0x200F))
    return;
  if (code == 0xA0 || code == 0x202F || code == 0x3000 || (code >= 0x2000 && code <= 0x200A)) {
    put(' ');
  } else if (code == 0x2212 || (code >= 0x2010 && code <= 0x2014)) {
    put('-');
  } else if (code == 0x85 || code == 0x2028 || code == 0x2029) {
    put('\n');
  } else if (code >= 0xFF01 && code <= 0xFF5E) {
    put(code - 0xFF01 + '!');  // Full-width digits and punctuation.
  } else if (code < 0x80) {
    put(code);
  } else if (code < 0x800) {
    put(0xC0 | code >> 6);
    put(0x80 | (code & 63));
  } else {
    // Nothing beyond 16 bits can be part of an answer, so it need not survive.
    if (code > 0xFFFF || (code >= 0xD800 && code <= 0xDFFF)) code = kUnknown;
    put(0xE0 | code >> 12);
    put(0x80 | (code >> 6 & 63));
    put(0x80 | (code & 63));
  }
}

char32_t byte_at(std::string_view bytes, std::size_t at) {
  return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0;
}

std::string from_utf16(std::string_view bytes, int high_byte) {
  std::string text;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    append(text, byte_at(bytes, at + high_byte) << 8 | byte_at(bytes, at + 1 - high_byte));
  }
  return text;
}

std::string from_utf8(std::string_view bytes) {
  std::string text;
  text.reserve(bytes.size());
  for (std::size_t at = 0; at < bytes.size();) {
    const char32_t lead = byte_at(bytes, at);
    const int tail = static_cast<int>(lead >= 0xC2) + static_cast<int>(lead >= 0xE0) +
                     static_cast<int>(lead >= 0xF0);
    char32_t code = lead & (0x3F >> tail);
    int read = 0;
    while (read < tail && (byte_at(bytes, at + read + 1) & 0xC0) == 0x80) {
      code = code << 6 | (byte_at(bytes, at + ++read) & 63);
    }
    const bool is_sequence = tail > 0 && read == tail;
    // A stray byte is read as Windows-1252, whose en dash is 0x96.
    const char32_t single = lead == 0x96 ? '-' : lead;
    append(text, is_sequence ? code : single);
    at += is_sequence ? tail + 1 : 1;
  }
  return text;
}

}  // namespace

std::string decode(std::string bytes) {
  if (is_plain(bytes)) return bytes;
  if (bytes.starts_with("\xFF\xFE")) return from_utf16(bytes, 1);
  if (bytes.starts_with("\xFE\xFF")) return from_utf16(bytes, 0);
  if (bytes.size() >= 2 && bytes.size() % 2 == 0 && (bytes[0] == 0) != (bytes[1] == 0) &&
      std::ranges::count(bytes, '\0') >= std::ssize(bytes) / 3) {
    return from_utf16(bytes, bytes[0] == 0 ? 0 : 1);
  }
  return from_utf8(bytes);
}

}  // namespace tilewright
