#pragma once

#include <span>

namespace farlink {

// Copies these columns of a row, side by side.
[[gnu::noinline]] inline void pick(const double* row, std::span<const int> columns, double* out) {
#pragma GCC unroll 4
  for (const int column : columns) *out++ = row[column];
}

}  // namespace farlink
