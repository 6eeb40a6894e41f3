#include "analysis/sample.hpp"
#include "distance/scale.hpp"
#include "farlink/error.hpp"
#include "farlink/groups.hpp"

namespace farlink {
namespace {

// Adds each column's part of the Bray-Curtis distance between two rows. `positive_part` turns a
// missing value into 0, which leaves its column out as the distance does.
[[gnu::noinline, gnu::flatten]] void add_pair(const double* a, const double* b, int d,
                                              double* parts) {
  Doubles totals{};
  for (int k = 0; k < d; k += 2) totals += positive_part(load(a + k) + load(b + k));
  const double total = totals[0] + totals[1];
  if (total == 0) return;
  const Doubles share = splat(1 / total);
  for (int k = 0; k < d; k += 2) {
    store(parts + k, load(parts + k) + positive_part(magnitude(load(a + k) - load(b + k))) * share);
  }
}

}  // namespace

Contributions species_contributions(Data data, Scale scale, std::span<const int> groups,
                                    Sampling sampling, const Progress& progress) {
  auto* given = std::get_if<Observations>(&data);
  if (given == nullptr) throw Error{"bad-option", "Contributions need a table of abundances."};
  Observations& table = *given;
  scale_columns(table, scale);
  Strata strata(groups, table.n);
  if (strata.count() < 2) throw Error{"bad-option", "Contributions need two or more groups."};
  strata.thin(sampling);

  const int kept = static_cast<int>(strata.rows.size());
  const int even = table.d + table.d % 2;
  Observations sample{kept, even, std::vector<double>(static_cast<std::size_t>(kept) * even)};
  for (int i = 0; i < kept; ++i) {
    std::memcpy(sample.row(i), table.row(strata.rows[i]), table.d * sizeof(double));
  }

  Contributions result{
      std::vector<double>(static_cast<std::size_t>(strata.numbers.back()) * table.d), kept};
  std::vector<double> parts(even);
  // Each other group counts by its size, whatever share of it the sample has.
  const auto credit = [&](int group, int other) {
    const double weight = 1.0 * strata.sizes[other] / (table.n - strata.sizes[group]) /
                          strata.kept(group) / strata.kept(other);
    double* row = &result.values[static_cast<std::size_t>(strata.numbers[group] - 1) * table.d];
    for (int k = 0; k < table.d; ++k) row[k] += weight * parts[k];
  };
  for (int group = 0; group < strata.count(); ++group) {
    for (int later = group + 1; later < strata.count(); ++later) {
      std::memset(parts.data(), 0, even * sizeof(double));
      const int first = strata.starts[later];
      const int last = strata.starts[later + 1];
      for (int i = strata.starts[group]; i < strata.starts[group + 1]; ++i) {
        for (int j = first; j < last; ++j)
          add_pair(sample.row(i), sample.row(j), even, parts.data());
      }
      credit(group, later);
      credit(later, group);
    }
    progress(1.0 * strata.starts[group + 1] / kept);
  }
  return result;
}

}  // namespace farlink
