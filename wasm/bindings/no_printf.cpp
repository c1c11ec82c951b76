/// Embind's only use for printf is to show the address of a type that was never registered, which
/// would have stopped the build. This stands in for it, and saves 3 KB of each download.
extern "C" int siprintf(char* text, const char* /*format*/, ...) {
  *text = '\0';
  return 0;
}
