#include "linkage/naive.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "farlink/error.hpp"
#include "linkage/update.hpp"

namespace farlink {

NaiveScheme::NaiveScheme(const Proximity& proximity, Linkage linkage) : linkage_(linkage) {
  const int n = proximity.size();
  if (n > kMostRows) {
    throw Error{.code = "too-large",
                .message =
                    "The naive algorithm stores every distance and takes at most {value} "
                    "rows. The auto algorithm is exact too: use that.",
                .value = kMostRows};
  }
  clusters_.resize(n);
  std::iota(clusters_.begin(), clusters_.end(), 0);
  sizes_.assign(n, 1);

  matrix_.resize(pair_count(n));
  const auto rows = proximity.all_targets();
  // Targets are written at their own index, so a row of the matrix passes through a whole one.
  std::vector<double> row(n);
  for (int i = 0; i + 1 < n; ++i) {
    rows->distances(i, i + 1, n, row.data());
    std::copy(row.begin() + i + 1, row.end(), &matrix_[cell(i, i + 1)]);
  }

  if (is_geometric(linkage)) {
    unit_ = unit_for_squares(std::ranges::max(matrix_));
    for (double& entry : matrix_) entry = (entry / unit_) * (entry / unit_);
  }
}

double NaiveScheme::distance(int a, int b) const {
  const double entry = matrix_[cell(a, b)];
  return is_geometric(linkage_) ? std::sqrt(entry) * unit_ : entry;
}

Merge NaiveScheme::step() {
  const Key closest = closest_pair();
  const int r = closest.low;
  const int s = closest.high;
  const Merge result{{distance(r, s), r, s}, is_tied(r, s)};
  merge(r, s);
  return result;
}

std::size_t NaiveScheme::cell(int a, int b) const {
  return condensed_index(std::ssize(sizes_), std::min(a, b), std::max(a, b));
}

// Scanning row by row and keeping the first least entry is the tie rule.
Key NaiveScheme::closest_pair() const {
  Key closest{INFINITY, clusters_[0], clusters_[1]};
  for (auto r = clusters_.begin(); r != clusters_.end(); ++r) {
    const std::size_t next_to_diagonal = cell(*r, *r + 1);
    for (auto s = r + 1; s != clusters_.end(); ++s) {
      const double entry = matrix_[next_to_diagonal + (*s - *r - 1)];
      if (entry < closest.distance) closest = {entry, *r, *s};
    }
  }
  return closest;
}

bool NaiveScheme::is_tied(int r, int s) const {
  const double level = matrix_[cell(r, s)];
  return level > 0 && std::ranges::any_of(clusters_, [&](int k) {
           return k != r && k != s &&
                  (matrix_[cell(r, k)] == level || matrix_[cell(s, k)] == level);
         });
}

// The row and column of r become those of the new cluster, and those of s are deleted.
void NaiveScheme::merge(int r, int s) {
  std::erase(clusters_, s);
  for (const int k : clusters_) {
    if (k == r) continue;
    matrix_[cell(r, k)] = updated_distance(linkage_, {.rk = matrix_[cell(r, k)],
                                                      .sk = matrix_[cell(s, k)],
                                                      .rs = matrix_[cell(r, s)],
                                                      .size_r = static_cast<double>(sizes_[r]),
                                                      .size_s = static_cast<double>(sizes_[s]),
                                                      .size_k = static_cast<double>(sizes_[k])});
  }
  sizes_[r] += sizes_[s];
}

std::vector<Merge> naive(const Proximity& proximity, Linkage linkage, const Progress& progress) {
  NaiveScheme scheme(proximity, linkage);
  std::vector<Merge> merges;
  while (!scheme.done()) {
    merges.push_back(scheme.step());
    const double left = static_cast<double>(scheme.clusters().size() - 1) / proximity.size();
    progress(1 - left * left * left);
  }
  return merges;
}

}  // namespace farlink
