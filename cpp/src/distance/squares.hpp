#pragma once

#include "simd.hpp"

namespace farlink {

// The squared distances from x to the rows a and b of a row-major table. Each is summed in column
// order, so it has the bits that the kernel gives from panels.
[[gnu::always_inline]] inline Doubles squares_from(const double* x, const double* a,
                                                   const double* b, int d) {
  Doubles sum{};
  int k = 0;
  for (; k + 2 <= d; k += 2) {
    Doubles to_a = load(x + k) - load(a + k);
    Doubles to_b = load(x + k) - load(b + k);
    to_a *= to_a;
    to_b *= to_b;
    sum += __builtin_shufflevector(to_a, to_b, 0, 2);
    sum += __builtin_shufflevector(to_a, to_b, 1, 3);
  }
  if (k < d) {
    const Doubles gap = splat(x[k]) - Doubles{a[k], b[k]};
    sum += gap * gap;
  }
  return sum;
}

// Squares this small have lost digits to underflow, so no bound on them can be trusted.
inline constexpr double kLeastSureSquare = 1e-300;

}  // namespace farlink
