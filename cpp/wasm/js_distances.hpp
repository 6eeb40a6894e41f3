#pragma once

#include <emscripten/val.h>

#include <utility>

#include "farlink/data.hpp"

namespace farlink::wasm {

// Condensed distances that stay in the caller's Float64Array.
class JsDistances final : public GivenDistances {
 public:
  JsDistances(int n, emscripten::val values) : n_(n), values_(std::move(values)) {}

  [[nodiscard]] int size() const override { return n_; }
  void read(int i, int first, std::span<double> out) const override;
  void gather(int i, std::span<const int> rows, double* out) const override;

 private:
  int n_;
  emscripten::val values_;
};

}  // namespace farlink::wasm
