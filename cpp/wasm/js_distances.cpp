#include "js_distances.hpp"

#include <emscripten/em_js.h>

// clang-format off
EM_JS_DEPS(js_distances, "$Emval");

EM_JS(void, copy_distances, (emscripten::EM_VAL handle, double from, int count, double* out), {
  HEAPF64.set(Emval.toValue(handle).subarray(from, from + count), out >>> 3);
});

EM_JS(void, gather_distances,
      (emscripten::EM_VAL handle, int n, int i, const int* rows, int count, double* out), {
  const values = Emval.toValue(handle);
  const others = HEAP32.subarray(rows >>> 2);
  const distances = HEAPF64.subarray(out >>> 3);
  const start = (i * (2 * n - i - 3)) / 2 - 1;
  for (let k = 0; k < count; k++) {
    const j = others[k];
    distances[k] = j > i ? values[start + j] : j < i ? values[(j * (2 * n - j - 3)) / 2 - 1 + i] : 0;
  }
});
// clang-format on

namespace farlink::wasm {

void JsDistances::read(int i, int first, std::span<double> out) const {
  copy_distances(values_.as_handle(), static_cast<double>(condensed_index(n_, i, first)),
                 static_cast<int>(out.size()), out.data());
}

void JsDistances::gather(int i, std::span<const int> rows, double* out) const {
  gather_distances(values_.as_handle(), n_, i, rows.data(), static_cast<int>(rows.size()), out);
}

}  // namespace farlink::wasm
