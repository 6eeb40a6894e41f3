#include <utility>

#include "distance/proximity.hpp"
#include "farlink/analysis.hpp"

namespace farlink {

std::vector<double> all_distances(Data data, const Method& method, const Progress& progress) {
  const auto proximity = make_proximity(std::move(data), method);
  const auto targets = proximity->all_targets();
  const int n = proximity->size();
  std::vector<double> condensed;
  condensed.reserve(pair_count(n));
  std::vector<double> row(n);
  for (int i = 0; i + 1 < n; ++i) {
    targets->distances(i, i + 1, n, row.data());
    condensed.insert(condensed.end(), row.begin() + i + 1, row.end());
    progress(static_cast<double>(condensed.size()) / static_cast<double>(pair_count(n)));
  }
  return condensed;
}

}  // namespace farlink
