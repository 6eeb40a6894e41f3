#include "complete/reduce.hpp"

#include "complete/complete.hpp"
#include "complete/group_proximity.hpp"
#include "complete/group_scan.hpp"
#include "distance/given.hpp"
#include "farlink/condensed.hpp"
#include "linkage/chain.hpp"
#include "simd.hpp"

namespace farlink {
namespace {

// Rows are folded into their columns this many at a time, so that each cache line is fetched once.
constexpr int kBatch = 32;

// `rows` holds those of the groups in [first, last), each m long.
[[gnu::noinline]] void raise_columns(double* matrix, int m, int first, int last,
                                     const double* rows) {
  for (int b = 0; b + 1 < last; ++b) {
    const int from = std::max(first, b + 1);
    double* entry = matrix + condensed_index(m, b, from);
    const double* half = rows + static_cast<std::ptrdiff_t>(from - first) * m + b;
    for (int a = from; a < last; ++a, ++entry, half += m) {
      *entry = greater(splat(*entry), splat(*half))[0];
    }
  }
}

CondensedMatrix reduce(const Proximity& proximity, const Groups& groups, const Progress& progress) {
  const bool in_halves = proximity.table() == nullptr;
  const int m = groups.size();
  std::vector<double> matrix(pair_count(m));
  std::vector<double> batch(in_halves ? kBatch * m : 0);
  GroupScan(groups, proximity, in_halves).upper_triangle(progress, [&](int a, const double* row) {
    std::copy(row + a + 1, row + m, matrix.data() + condensed_index(m, a, a + 1));
    if (!in_halves) return;
    std::copy_n(row, a, &batch[static_cast<std::size_t>(a % kBatch) * m]);
    if ((a + 1) % kBatch == 0 || a + 1 == m) {
      raise_columns(matrix.data(), m, a - a % kBatch, a + 1, batch.data());
    }
  });
  return {m, std::move(matrix)};
}

void join_groups(Groups& groups, const std::vector<Merge>& merges, Forest& forest) {
  for (const auto& [key, tied] : merges) {
    Cluster& low = groups.clusters[key.low];
    low = forest.join(low, groups.clusters[key.high], key.distance, tied);
  }
}

}  // namespace

void merge_on_matrix(const Proximity& proximity, Forest& forest, const Progress& progress) {
  Groups groups = forest.groups();
  const CondensedMatrix matrix = reduce(proximity, groups, progress.stage(0, 0.8));
  const auto reduced = given_proximity(matrix);
  // More rounds pay only while they shrink the matrix well.
  join_groups(groups,
              groups.size() < 0.75 * proximity.size()
                  ? complete_linkage(*reduced, progress.stage(0.8, 1))
                  : by_chain(*reduced, Linkage::complete, progress.stage(0.8, 1)),
              forest);
}

void merge_on_stored_rows(const Proximity& proximity, double budget, Forest& forest,
                          const Progress& progress) {
  Groups groups = forest.groups();
  const auto grouped = group_proximity(proximity, groups);
  const Proximity& source = groups.size() == proximity.size() ? proximity : *grouped;
  join_groups(groups, by_chain_within(budget, source, Linkage::complete, progress), forest);
}

}  // namespace farlink
