#pragma once

#include "farlink/data.hpp"
#include "farlink/method.hpp"
#include "simd.hpp"

namespace farlink {

// The least and greatest of some values, missing ones aside.
struct Extent {
  double low = kInfinity;
  double high = -kInfinity;

  void add(double x) {
    low = lesser(low, x);
    high = greater(high, x);
  }
  [[nodiscard]] bool varies() const { return low < high; }
  [[nodiscard]] double width() const { return varies() ? high - low : 0; }
};

std::vector<Extent> column_extents(const Observations& table);

// The power of two that brings a positive number into [0.5, 1), as nearly as a double can.
// Multiplying by it changes no digit of a value.
double normalising_factor(double magnitude);

// Scales each numeric column. A constant column becomes zeros, and missing values stay missing.
void scale_columns(Observations& table, Scale scale);

}  // namespace farlink
