#include <algorithm>
#include <utility>

#include "analysis/leaves.hpp"
#include "analysis/sample.hpp"
#include "farlink/analysis.hpp"
#include "farlink/error.hpp"
#include "finite.hpp"
#include "search/scan.hpp"
#include "simd.hpp"

namespace farlink {
namespace {

// Adds each distance to its column's sum, and returns the sum of them all.
[[gnu::noinline]] double add_line(const double* line, double* column_sums, int first, int last) {
  Doubles sums{};
  int j = first;
  for (; j + 2 <= last; j += 2) {
    store(column_sums + j, load(column_sums + j) + load(line + j));
    sums += load(line + j);
  }
  if (j < last) {
    column_sums[j] += line[j];
    sums[0] += line[j];
  }
  return sums[0] + sums[1];
}

// Calls visit(i, group, mean) once for each kept row i and each group that has other rows, with
// the mean distance to those rows. Each pair is measured once, and memory is linear.
template <typename Visit>
void for_each_mean(const Proximity& proximity, const Strata& strata, const Progress& progress,
                   Visit visit) {
  const int n = static_cast<int>(strata.rows.size());
  std::vector<double> to_group(n);  // from each row to the rows of this group that came before
  int group = 0;
  scan_triangle(close_lines(proximity, strata.rows), progress, [&](int i, const double* line) {
    const int first = strata.starts[group];
    const int last = strata.starts[group + 1];
    const double within = to_group[i] + add_line(line, to_group.data(), i + 1, last);
    if (last - first > 1) visit(i, group, within / (last - first - 1));
    for (int later = group + 1; later < strata.count(); ++later) {
      const int from = strata.starts[later];
      const int to = strata.starts[later + 1];
      visit(i, later, add_line(line, to_group.data(), from, to) / (to - from));
    }
    if (i + 1 < last) return;
    for (int j = last; j < n; ++j) visit(j, group, std::exchange(to_group[j], 0) / (last - first));
    ++group;
  });
}

double width(int group_size, double own, double nearest) {
  return group_size == 1 || own == nearest ? 0 : (nearest - own) / std::max(own, nearest);
}

// For each group of the cut into k, the fewest groups at which it is apart from the next one.
std::vector<int> partings(const Leaves& leaves, int k) {
  const int n = static_cast<int>(leaves.rows.size());
  std::vector<int> parted_from;
  for (const int merge : leaves.joins) {
    if (merge >= n - k) parted_from.push_back(n - merge);
  }
  parted_from.push_back(0);
  return parted_from;
}

// A row's width in the cut into k, from its mean distance to each group of the finest cut.
[[gnu::noinline, gnu::flatten]] double width_at(int k, std::span<const int> parted_from,
                                                const Strata& strata, int own_group,
                                                const double* means) {
  double own = 0;
  int own_size = 0;
  double nearest = kInfinity;
  double sum = 0;
  int others = 0;
  for (int group = 0; group < strata.count(); ++group) {
    const int size = strata.sizes[group] - (group == own_group ? 1 : 0);
    sum += means[group] * size;
    others += size;
    if (parted_from[group] > k) continue;
    require_finite(sum);
    if (own_size == 0 && own_group <= group) {
      own = sum / others;
      own_size = others + 1;
    } else {
      nearest = std::min(nearest, sum / others);
    }
    sum = 0;
    others = 0;
  }
  return width(own_size, own, nearest);
}

}  // namespace

Silhouette silhouette(Data data, const Method& method, std::span<const int> groups,
                      Sampling sampling, const Progress& progress) {
  const auto proximity = make_proximity(std::move(data), method);
  const int n = proximity->size();
  Strata strata(groups, n);
  if (strata.count() < 2) {
    throw Error{"bad-option", "Silhouettes need two or more groups."};
  }
  strata.thin(sampling);

  const int kept = static_cast<int>(strata.rows.size());
  std::vector<double> own(kept);
  std::vector<double> nearest(kept, kInfinity);
  for_each_mean(*proximity, strata, progress, [&](int i, int group, double mean) {
    require_finite(mean);
    if (strata.starts[group] <= i && i < strata.starts[group + 1]) {
      own[i] = mean;
    } else {
      nearest[i] = std::min(nearest[i], mean);
    }
  });

  Silhouette result{0, std::vector<double>(strata.numbers.back(), kMissing),
                    std::vector<double>(n, kMissing), kept};
  for (int group = 0; group < strata.count(); ++group) {
    const int size = strata.sizes[group];
    double sum = 0;
    for (int i = strata.starts[group]; i < strata.starts[group + 1]; ++i) {
      sum += result.by_row[strata.rows[i]] = width(size, own[i], nearest[i]);
    }
    const double mean = sum / strata.kept(group);
    result.by_group[strata.numbers[group] - 1] = mean;
    result.mean += mean * size / n;
  }
  return result;
}

SilhouetteProfile silhouette_profile(Data data, const Method& method, const Tree& tree, int max_k,
                                     Sampling sampling, const Progress& progress) {
  if (max_k < 2 || max_k > kMaxProfileGroups) {
    throw Error{.code = "bad-option",
                .message = "The largest number of groups must be from 2 to {value}.",
                .value = kMaxProfileGroups};
  }
  const auto proximity = make_proximity(std::move(data), method);
  const Leaves leaves(tree, proximity->size());
  const int finest = std::min(max_k, tree.n - 1);
  const std::vector<int> parted_from = partings(leaves, finest);
  Strata strata(leaves.cut(finest), tree.n);
  strata.thin(sampling);

  std::vector<double> means(strata.rows.size() * finest);
  const auto means_of = [&](int i) { return &means[static_cast<std::size_t>(i) * finest]; };
  for_each_mean(*proximity, strata, progress,
                [&](int i, int group, double mean) { means_of(i)[group] = mean; });

  SilhouetteProfile profile{std::vector<double>(finest - 1), static_cast<int>(strata.rows.size())};
  for (int group = 0; group < finest; ++group) {
    const double weight = static_cast<double>(strata.sizes[group]) / strata.kept(group) / tree.n;
    for (int i = strata.starts[group]; i < strata.starts[group + 1]; ++i) {
      for (int k = 2; k <= finest; ++k) {
        profile.mean[k - 2] += weight * width_at(k, parted_from, strata, group, means_of(i));
      }
    }
  }
  return profile;
}

}  // namespace farlink
