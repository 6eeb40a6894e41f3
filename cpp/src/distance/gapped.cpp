#include "distance/gapped.hpp"

#include <algorithm>

#include "distance/rows.hpp"
#include "distance/squares.hpp"
#include "search/duplicates.hpp"

namespace farlink {
namespace {

// Ranks some of a row's d ranks among themselves. Tied values share a rank that may end in a half.
void rank_again(std::span<double> ranks, std::size_t d) {
  std::vector<int> at_double(2 * d);
  for (const double rank : ranks) ++at_double[static_cast<int>(2 * rank)];
  int below = 0;
  for (int& entry : at_double) {
    const int count = entry;
    entry = 2 * below + count;
    below += count;
  }
  for (double& rank : ranks) rank = at_double[static_cast<int>(2 * rank)];
}

}  // namespace

Gapped::Gapped(Observations table, const Measure& measure, int words, int most_gaps)
    : table_(std::move(table)), measure_(measure), count_at_(words) {
  std::vector<int> gaps(table_.n);
  int longest = 0;
  for (int i = 0; i < table_.n; ++i) {
    for (const double x : row_of(table_, i)) gaps[i] += std::isnan(x) ? 1 : 0;
    if (gaps[i] <= most_gaps) longest = std::max(longest, gaps[i]);
  }
  const int list_words = (longest + 3) / 4;
  allocate(table_.n, words + 1 + list_words);
  for (int i = 0; i < table_.n; ++i) {
    const bool is_listed = gaps[i] <= most_gaps;
    double* count = rows_.row(i) + count_at_;
    *count = is_listed ? gaps[i] : kMissing;
    int at = 0;
    for (int k = 0; is_listed && at < gaps[i]; ++k) {
      if (std::isnan(table_.row(i)[k])) set_quarter(count + 1, at++, k);
    }
    while (at < 4 * list_words) set_quarter(count + 1, at++, table_.d);
  }
}

std::vector<int> Gapped::first_copies() const { return farlink::first_copies(table_); }

double Gapped::settle(int i, int j) const {
  const int d = table_.d;
  const double* x = table_.row(i);
  const double* y = table_.row(j);
  const std::unique_ptr<double[]> shared(new double[2 * static_cast<std::size_t>(d)]);
  std::size_t used = 0;
  for (int k = 0; k < d; ++k) {
    shared[used] = x[k];
    shared[d + used] = y[k];
    // This takes no branch, which would be mispredicted at each gap.
    used += (two_lanes((Ints)is_present(Doubles{x[k], y[k]})) + 1) / 4;
  }
  if (used == 0) refuse_pair(Undefined::nothing_shared, i, j);
  for (const int start : {0, d}) {
    const std::span row(&shared[start], used);
    if (!has_direction(extent_of(row), measure_.metric)) refuse_pair(Undefined::constant, i, j);
    if (measure_.metric == Metric::spearman) rank_again(row, d);
    normalise(row, measure_.metric);
  }
  const Doubles squares =
      squares_from(shared.get(), &shared[d], &shared[d], static_cast<int>(used));
  return metrics::from_squared(squares, measure_)[0];
}

}  // namespace farlink
