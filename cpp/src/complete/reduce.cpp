#include "complete/reduce.hpp"

#include "complete/complete.hpp"
#include "distance/given.hpp"
#include "distance/mirrored.hpp"
#include "linkage/chain.hpp"
#include "search/group_lines.hpp"
#include "simd.hpp"

namespace farlink {
namespace {

// Rows are folded into their columns this many at a time, so that each cache line is fetched once.
constexpr int kBatch = 32;

constexpr double kLeastShareToStartAfresh = 0.75;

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

// Given distances are quick to read only from a row to later rows. So each group gets a half of its
// line from its own rows, and the other half from the lines of the others.
void reduce(const Proximity& given, const Groups& groups, CondensedMatrix& matrix,
            const Progress& progress) {
  const int n = given.size();
  const int m = groups.size();
  const Lines lines = exact_lines(given, numbers(0, n));
  std::vector<int> group_of(n);
  for (int a = 0; a < m; ++a) {
    for (const int row : groups.rows_of(a)) group_of[row] = a;
  }
  std::vector<double> batch(static_cast<std::size_t>(kBatch) * m);
  std::vector<double> maxima(n);
  std::vector<double> scratch;
  for (int a = 0; a < m; ++a) {
    const int first = groups.clusters[a].name + 1;
    scan(lines, {groups.rows_of(a), 0, n, true}, scratch,
         [&](int row, const double* line) { raise_to(maxima.data(), line, row + 1, n); });
    double* half = &batch[static_cast<std::size_t>(a % kBatch) * m];
    std::fill_n(half, m, 0);
    raise_by_group(half, maxima.data(), group_of.data(), first, n);
    std::fill(maxima.begin() + first, maxima.end(), 0);
    std::copy(half + a + 1, half + m, matrix.after(a));
    if ((a + 1) % kBatch == 0 || a + 1 == m) {
      raise_columns(matrix.after(0), m, a - a % kBatch, a + 1, batch.data());
    }
    progress(1.0 * groups.starts[a + 1] / n);
  }
}

void join_groups(Groups& groups, const std::vector<Merge>& merges, Forest& forest) {
  for (const auto& [key, tied] : merges) {
    Cluster& low = groups.clusters[key.low];
    low = forest.join(low, groups.clusters[key.high], key.distance, tied);
  }
}

}  // namespace

void merge_on_matrix(const Proximity& proximity, Groups& groups,
                     std::optional<CondensedMatrix>& matrix, Forest& forest,
                     const Progress& progress) {
  const bool is_given = !matrix;
  // More rounds pay only while they shrink the matrix well. Otherwise a chain starts afresh.
  if (is_given && groups.size() >= kLeastShareToStartAfresh * proximity.size()) {
    forest = Forest(proximity.size());
    groups = forest.groups();
    return join_groups(groups, by_chain(*mirrored(proximity), Linkage::complete, progress), forest);
  }
  const double reducing = is_given ? 0.8 : 0;
  if (is_given)
    reduce(proximity, groups, matrix.emplace(groups.size()), progress.stage(0, reducing));
  const auto reduced = given_proximity(*matrix);
  Scanner scanner(*reduced);
  const auto task = complete_linkage(*reduced, scanner);
  work_alone(*task, scanner, progress.stage(reducing, 1));
  join_groups(groups, task->merges, forest);
}

void merge_on_stored_rows(const Proximity& proximity, Groups& groups, double budget, Forest& forest,
                          const Progress& progress) {
  const auto grouped = group_proximity(proximity, groups);
  const Proximity& source = groups.size() == proximity.size() ? proximity : *grouped;
  join_groups(groups, by_chain_within(budget, source, Linkage::complete, progress), forest);
}

}  // namespace farlink
