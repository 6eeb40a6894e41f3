#include "distance/scale.hpp"

#include <algorithm>

#include "transform/lines.hpp"
#include "transform/zscore.hpp"

namespace farlink {

std::vector<Extent> column_extents(const Observations& table) {
  std::vector<Extent> extents(table.d);
  for (int i = 0; i < table.n; ++i) {
    const double* row = table.row(i);
    for (int k = 0; k < table.d; ++k) extents[k].add(row[k]);
  }
  return extents;
}

double normalising_factor(double magnitude) {
  int exponent = 0;
  std::frexp(magnitude, &exponent);
  return std::ldexp(1.0, std::min(-exponent, 1023));
}

void scale_columns(Observations& table, Scale scale) {
  if (scale == Scale::zscore) standardise(table, Margin::columns);
  if (scale != Scale::range) return;
  // Bringing each column near 1 first keeps its width from overflowing.
  std::vector<Extent> extents = column_extents(table);
  std::vector<double> factors(table.d);
  for (int k = 0; k < table.d; ++k) {
    auto& [low, high] = extents[k];
    if (low < high) factors[k] = normalising_factor(std::max(-low, high));
    low *= factors[k];
    high *= factors[k];
  }
  change_lines(table, Margin::columns, [of = extents.data(), by = factors.data()](double x, int k) {
    return by[k] > 0 ? (x * by[k] - of[k].low) / of[k].width() : 0;
  });
}

}  // namespace farlink
