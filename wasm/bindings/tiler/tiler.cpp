// `tile` and `labelAt` are a module of their own, so that whoever wants only them loads little.

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include "construct/golomb.hpp"

namespace tilewright {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(Labels);

void tile(int k, int r, int c, const Labels& out) {
  std::size_t written = 0;
  golomb_strips(k, {r - 1, c - 1}, [&](std::span<const Label> strip) {
    out.call<void>("set", emscripten::typed_memory_view(strip.size(), strip.data()), written);
    written += strip.size();
  });
}

double label_at(int k, int r, int c, int row, int col) {
  return static_cast<double>(golomb_label_at(k, {r - 1, c - 1}, {row - 1, col - 1}));
}

}  // namespace

EMSCRIPTEN_BINDINGS(tiler) {
  emscripten::register_type<Labels>("Uint32Array");
  emscripten::function("tile(k, r, c, out)", &tile);
  emscripten::function("labelAt(k, r, c, row, col)", &label_at);
}

}  // namespace tilewright
