#include "distance/rows.hpp"

#include <algorithm>

#include "sort.hpp"

namespace farlink {

Extent extent_of(std::span<const double> row) {
  Doubles low = splat(kInfinity);
  Doubles high = -low;
  std::size_t k = 0;
  for (; k + 2 <= row.size(); k += 2) {
    low = lesser(low, load(&row[k]));
    high = greater(high, load(&row[k]));
  }
  Extent extent{lesser(low[0], low[1]), greater(high[0], high[1])};
  if (k < row.size()) extent.add(row[k]);
  return extent;
}

void rank(std::span<double> row) {
  std::vector<Ranked> sorted;
  sorted.reserve(row.size());
  for (std::size_t k = 0; k < row.size(); ++k) {
    if (!std::isnan(row[k])) sorted.push_back({rank_of(row[k]), static_cast<int>(k)});
  }
  stable_sort_by_rank(sorted);
  for (std::size_t first = 0, last = 0; first < sorted.size(); first = last) {
    while (last < sorted.size() && sorted[last].rank == sorted[first].rank) ++last;
    const double mean = static_cast<double>(first + last - 1) / 2;
    for (std::size_t at = first; at < last; ++at) row[sorted[at].index] = mean;
  }
}

void normalise(std::span<double> row, Metric metric) {
  const Extent extent = extent_of(row);
  const double factor = normalising_factor(std::max(-extent.low, extent.high));
  double origin = 0;
  double mean = 0;
  if (metric != Metric::cosine) {
    origin = extent.low * factor;
    int count = 0;
    for (const double x : row) {
      if (std::isnan(x)) continue;
      mean += x * factor - origin;
      ++count;
    }
    mean /= count;
  }
  double squares = 0;
  for (double& x : row) {
    x = x * factor - origin - mean;
    if (!std::isnan(x)) squares += x * x;
  }
  const double length = std::sqrt(squares);
  std::size_t k = 0;
  for (; k + 2 <= row.size(); k += 2) store(&row[k], load(&row[k]) / length);
  if (k < row.size()) row[k] /= length;
}

}  // namespace farlink
