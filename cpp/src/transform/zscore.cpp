#include "transform/zscore.hpp"

#include <algorithm>

#include "distance/scale.hpp"
#include "transform/lines.hpp"
#include "transform/precise_sum.hpp"

namespace farlink {
namespace {

// Of a line's values times `factor`, which brings them near 1 so that no sum overflows or vanishes.
struct Spread {
  double factor = 0;  // 0 for a constant line
  double mean = 0;
  double deviation = 0;
};

std::vector<Spread> spreads_of(const Observations& table, Margin margin) {
  const std::vector<Extent> extents = sum_lines<Extent>(table, margin);
  std::vector<Spread> spreads(extents.size());
  Spread* of = spreads.data();
  for (std::size_t line = 0; line < spreads.size(); ++line) {
    const Extent& extent = extents[line];
    if (extent.varies()) of[line].factor = normalising_factor(std::max(-extent.low, extent.high));
  }
  const auto sums = sum_lines<PreciseSum>(table, margin,
                                          [of](double x, int line) { return x * of[line].factor; });
  for (std::size_t line = 0; line < spreads.size(); ++line) of[line].mean = sums[line].mean();
  const auto squares = sum_lines<PreciseSum>(table, margin, [of](double x, int line) {
    const double deviation = x * of[line].factor - of[line].mean;
    return deviation * deviation;
  });
  for (std::size_t line = 0; line < spreads.size(); ++line) {
    of[line].deviation = std::sqrt(squares[line].total() / (squares[line].count() - 1));
  }
  return spreads;
}

}  // namespace

std::vector<double> standard_deviations(const Observations& table, Margin margin) {
  std::vector<double> deviations;
  for (const Spread& spread : spreads_of(table, margin)) {
    deviations.push_back(spread.factor > 0 ? spread.deviation / spread.factor : 0);
  }
  return deviations;
}

int standardise(Observations& table, Margin margin) {
  const std::vector<Spread> spreads = spreads_of(table, margin);
  change_lines(table, margin, [of = spreads.data()](double x, int line) {
    const auto [factor, mean, deviation] = of[line];
    return factor > 0 ? (x * factor - mean) / deviation : 0;
  });
  return static_cast<int>(std::ranges::count(spreads, 0.0, &Spread::factor));
}

}  // namespace farlink
