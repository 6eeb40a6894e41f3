#include <cmath>

#include "farlink/analysis.hpp"

namespace farlink {
namespace {

// A column dominates if its variance is above that of the others together, and this many times
// their mean. The second test keeps a two-column table from being flagged for a modest difference.
constexpr double kDominantRatio = 10;

// These metrics combine raw differences, so a column weighs as much as it spreads.
bool follows_spread(Metric metric) {
  return metric == Metric::euclidean || metric == Metric::sqeuclidean ||
         metric == Metric::manhattan || metric == Metric::chebyshev || metric == Metric::minkowski;
}

// Welford's running variance, over the values that are present.
struct Spread {
  double count = 0;
  double mean = 0;
  double squares = 0;

  [[nodiscard]] double variance() const { return count > 1 ? squares / (count - 1) : 0; }
};

[[gnu::noinline]] void add_row(const double* row, std::span<Spread> columns) {
  for (Spread& column : columns) {
    const double value = *row++;
    if (std::isnan(value)) continue;
    const double step = value - column.mean;
    column.mean += step / ++column.count;
    column.squares += step * (value - column.mean);
  }
}

}  // namespace

std::optional<DominantColumn> dominant_column(const Data& data, const Method& method) {
  const auto* table = std::get_if<Observations>(&data);
  if (table == nullptr || table->d < 2 || method.scale != Scale::none ||
      !follows_spread(method.metric)) {
    return std::nullopt;
  }

  std::vector<Spread> columns(table->d);
  for (int row = 0; row < table->n; ++row) add_row(table->row(row), columns);

  int widest = 0;
  for (int column = 1; column < table->d; ++column) {
    if (columns[column].variance() > columns[widest].variance()) widest = column;
  }
  double others = 0;
  int varying = 0;
  for (int column = 0; column < table->d; ++column) {
    if (column == widest || columns[column].variance() == 0) continue;
    others += columns[column].variance();
    ++varying;
  }
  const double variance = columns[widest].variance();
  if (variance > others && variance * varying > kDominantRatio * others) {
    return DominantColumn{widest, 1 / (1 + others / variance)};
  }
  return std::nullopt;
}

}  // namespace farlink
