#include <cstdint>

#include "analysis/sample.hpp"
#include "farlink/analysis.hpp"

namespace farlink {
namespace {

double pairs_within(const Strata& groups) {
  std::int64_t pairs = 0;
  for (const int size : groups.sizes) pairs += pair_count(size);
  return static_cast<double>(pairs);
}

}  // namespace

double cut_agreement(std::span<const int> a, std::span<const int> b) {
  const int n = static_cast<int>(a.size());
  const Strata a_groups(a, n);
  const Strata b_groups(b, n);

  // One line of the contingency table at a time: the whole of it could be n by n.
  std::vector<int> line(a.size() + 1);
  double in_both = 0;
  for (int group = 0; group < a_groups.count(); ++group) {
    const auto rows = a_groups.rows_of(group);
    for (const int row : rows) in_both += line[b[row]]++;
    for (const int row : rows) line[b[row]] = 0;
  }

  const double in_a = pairs_within(a_groups);
  const double in_b = pairs_within(b_groups);
  if (in_both == in_a && in_both == in_b) return 1;
  const double by_chance = in_a * in_b / static_cast<double>(pair_count(n));
  return (in_both - by_chance) / ((in_a + in_b) / 2 - by_chance);
}

}  // namespace farlink
