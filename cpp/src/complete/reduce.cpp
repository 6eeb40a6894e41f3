#include "complete/reduce.hpp"

#include "complete/group_scan.hpp"
#include "distance/given.hpp"
#include "farlink/condensed.hpp"
#include "linkage/chain.hpp"
#include "simd.hpp"

namespace farlink {
namespace {

CondensedMatrix reduce(const Proximity& proximity, const Screen* screen, const Groups& groups,
                       const Progress& progress) {
  using Mode = GroupScan::Mode;
  const Mode computed = screen != nullptr ? Mode::screened : Mode::exact;
  const Mode mode = proximity.table() != nullptr ? computed : Mode::halves;
  GroupScan scan(proximity, groups, mode, screen);
  scan.plan_upper_triangle();

  const int m = groups.size();
  std::vector<double> matrix(pair_count(m));
  for (int a = 0; a < m; ++a) {
    const double* row = scan.next();
    std::copy(row + a + 1, row + m, matrix.data() + condensed_index(m, a, a + 1));
    for (int b = 0; b < a && mode == Mode::halves; ++b) {
      double& entry = matrix[condensed_index(m, b, a)];
      entry = greater(splat(entry), splat(row[b]))[0];
    }
    const double left = 1 - 1.0 * groups.starts[a + 1] / groups.starts[m];
    progress(1 - left * left);
  }
  return {m, std::move(matrix)};
}

}  // namespace

void merge_on_matrix(const Proximity& proximity, const Screen* screen, Forest& forest,
                     const Progress& progress) {
  Groups groups = forest.groups();
  std::vector<Merge> merges;
  if (groups.size() == proximity.size()) {
    merges = by_chain(proximity, Linkage::complete, progress);
  } else {
    const CondensedMatrix matrix = reduce(proximity, screen, groups, progress.stage(0, 0.8));
    merges = by_chain(*given_proximity(matrix), Linkage::complete, progress.stage(0.8, 1));
  }
  for (const auto& [key, tied] : merges) {
    Cluster& low = groups.clusters[key.low];
    low = forest.join(low, groups.clusters[key.high], key.distance, tied);
  }
}

}  // namespace farlink
