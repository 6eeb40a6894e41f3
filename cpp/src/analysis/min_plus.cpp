#include "analysis/min_plus.hpp"

#include <algorithm>

#include "simd.hpp"

namespace farlink {
namespace {

constexpr int kStrip = 64;

// out[c] becomes the lesser of itself and offset + values[c]. Returns the most by which an out[c]
// then exceeds floors[c].
double lower(double* out, double offset, const double* values, const double* floors, int count) {
  const auto lower_pair = [&](int c, Doubles& excess) {
    const Doubles least = lesser(load(out + c), offset + load(values + c));
    store(out + c, least);
    excess = greater(excess, least - load(floors + c));
  };
  Doubles even = splat(-kInfinity);
  Doubles odd = even;
  int c = 0;
  for (; c + 4 <= count; c += 4) {
    lower_pair(c, even);
    lower_pair(c + 2, odd);
  }
  even = greater(even, odd);
  double excess = std::max(even[0], even[1]);
  for (; c < count; ++c) {
    out[c] = std::min(out[c], offset + values[c]);
    excess = std::max(excess, out[c] - floors[c]);
  }
  return excess;
}

}  // namespace

void MinPlus::set_matrix(const double* matrix, std::size_t stride, int rows, int columns) {
  matrix_ = matrix;
  stride_ = stride;
  rows_ = rows;
  columns_ = columns;
  row_floors_.clear();
  column_floors_.assign(columns, kInfinity);
  for (int first = 0; first < columns; first += kStrip) find_floors(first);
}

[[gnu::noinline]] void MinPlus::find_floors(int first) {
  const int count = std::min(kStrip, columns_ - first);
  for (int r = 0; r < rows_; ++r) {
    const double* values = row(r) + first;
    const double floor = *std::min_element(values, values + count);
    row_floors_.push_back(floor);
    lower(&column_floors_[first], -floor, values, values, count);
  }
}

void MinPlus::multiply(const double* vector, double* out) const {
  for (int first = 0; first < columns_; first += kStrip) multiply_strip(first, vector, out + first);
}

[[gnu::noinline]] void MinPlus::multiply_strip(int first, const double* vector, double* out) const {
  const int count = std::min(kStrip, columns_ - first);
  const double* floors = &row_floors_[static_cast<std::size_t>(first / kStrip) * rows_];
  int likeliest = 0;
  double least = kInfinity;
  for (int r = 0; r < rows_; ++r) {
    if (vector[r] + floors[r] >= least) [[likely]]
      continue;
    least = vector[r] + floors[r];
    likeliest = r;
  }
  std::fill_n(out, count, kInfinity);
  const auto take = [&](int r) {
    return lower(out, vector[r], row(r) + first, &column_floors_[first], count);
  };
  double excess = take(likeliest);
  for (int r = 0; r < rows_; ++r) {
    if (vector[r] + floors[r] < excess) excess = take(r);
  }
}

}  // namespace farlink
