#include "distance/origin.hpp"

#include <algorithm>
#include <cmath>

#include "sort.hpp"

namespace farlink {

std::vector<double> central_origin(const Observations& points) {
  // In a wide table the errors of the columns average out, and a large sample would be slow.
  const int count = std::min(points.n, points.d < 100 ? 63 : 15);
  std::vector<Ranked> sample(count);
  std::vector<double> origin(points.d);
  for (int k = 0; k < points.d; ++k) {
    for (int s = 0; s < count; ++s) {
      const auto row = static_cast<int>(std::int64_t{s} * points.n / count);
      sample[s] = {rank_of(points.row(row)[k]), row};
    }
    stable_sort_by_rank(sample);
    // The mean of the middle half, since the median of a column of 0 and 1 is at one end.
    const int quarter = count / 4;
    for (int s = quarter; s < count - quarter; ++s) origin[k] += points.row(sample[s].index)[k];
    origin[k] = std::isnan(origin[k]) ? 0 : origin[k] / (count - 2 * quarter);
  }
  return origin;
}

}  // namespace farlink
