#pragma once

#include "distance/scale.hpp"

// Work on one row at a time. Missing values are passed over, and stay missing.
namespace farlink {

inline std::span<double> row_of(Observations& table, int i) {
  return {table.row(i), static_cast<std::size_t>(table.d)};
}

Extent extent_of(std::span<const double> row);

// Ranks from 0. Equal values share the mean of their ranks.
void rank(std::span<double> row);

// Whether a row with this extent makes an angle with another.
inline bool has_direction(Extent row, Metric metric) {
  return metric == Metric::cosine ? row.low < 0 || row.high > 0 : row.varies();
}

// Gives a row that has a direction length 1: about 0 under cosine, and otherwise about its mean.
void normalise(std::span<double> row, Metric metric);

}  // namespace farlink
