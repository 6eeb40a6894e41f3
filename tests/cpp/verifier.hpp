#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <vector>

#include "distance/proximity.hpp"
#include "farlink/tree.hpp"

// Replays a tree against the definition of its linkage. It measures two clusters from the
// distances between their rows, and knows no update rule.
namespace farlink::verifier {

struct Member {
  int row;
  long double weight;  // the weights of a cluster add up to 1
};
using Cluster = std::vector<Member>;
using Matrix = std::vector<std::vector<double>>;

inline long double mean_power(const Matrix& matrix, const Cluster& a, const Cluster& b, int power) {
  long double mean = 0;
  for (const auto& [i, weight_i] : a) {
    for (const auto& [j, weight_j] : b) {
      mean += weight_i * weight_j * matrix[i][j] * (power == 2 ? matrix[i][j] : 1);
    }
  }
  return mean;
}

inline long double distance(const Matrix& matrix, Linkage linkage, const Cluster& a,
                            const Cluster& b) {
  if (linkage == Linkage::average || linkage == Linkage::weighted) {
    return mean_power(matrix, a, b, 1);
  }
  if (linkage == Linkage::single || linkage == Linkage::complete) {
    std::vector<double> across;
    for (const Member& i : a) {
      for (const Member& j : b) across.push_back(matrix[i.row][j.row]);
    }
    return linkage == Linkage::single ? std::ranges::min(across) : std::ranges::max(across);
  }
  if (linkage == Linkage::ward1) {
    return (2 * mean_power(matrix, a, b, 1) - mean_power(matrix, a, a, 1) -
            mean_power(matrix, b, b, 1)) *
           a.size() * b.size() / (a.size() + b.size());
  }
  // The squared distance between two weighted centres, from the distances alone.
  long double square = mean_power(matrix, a, b, 2) - mean_power(matrix, a, a, 2) / 2 -
                       mean_power(matrix, b, b, 2) / 2;
  if (linkage == Linkage::ward) square *= 2.0L * a.size() * b.size() / (a.size() + b.size());
  return square < 1e-15L ? 0 : std::sqrt(square);
}

inline Cluster joined(Linkage linkage, const Cluster& a, const Cluster& b) {
  Cluster both = a;
  both.insert(both.end(), b.begin(), b.end());
  const bool by_halves = linkage == Linkage::weighted || linkage == Linkage::median;
  for (Member& member : both) member.weight = by_halves ? member.weight / 2 : 1.0L / both.size();
  return both;
}

// Every merge must be a closest pair at its height, and every listed tie must have a rival. Where
// rounding cannot part equal distances, every merge that has a rival must be listed too.
inline void expect_closest_pairs(const Proximity& proximity, Linkage linkage, const Tree& tree,
                                 bool lists_every_tie) {
  const int n = proximity.size();
  Matrix matrix(n, std::vector<double>(n));
  const auto targets = proximity.all_targets();
  for (int i = 0; i < n; ++i) targets->distances(i, 0, n, matrix[i].data());

  std::map<int, Cluster> clusters;
  std::map<std::pair<int, int>, long double> pairs;
  const auto add = [&](int id, const Cluster& cluster) {
    for (const auto& [other, members] : clusters) {
      pairs[{other, id}] = distance(matrix, linkage, members, cluster);
    }
    clusters[id] = cluster;
  };
  for (int row = 0; row < n; ++row) add(row, {{row, 1}});

  for (int m = 0; m < n - 1; ++m) {
    const std::pair chosen{tree.left[m], tree.right[m]};
    ASSERT_TRUE(pairs.contains(chosen)) << "merge " << m;
    const long double level = pairs[chosen];
    const long double slack = level * 1e-12L;
    ASSERT_LE(std::abs(tree.height[m] - level), slack) << "merge " << m;
    pairs.erase(chosen);

    bool rival = false;
    for (auto pair = pairs.begin(); pair != pairs.end();) {
      ASSERT_GE(pair->second, level - slack) << "merge " << m;
      const auto [a, b] = pair->first;
      const bool shares =
          a == chosen.first || a == chosen.second || b == chosen.first || b == chosen.second;
      rival = rival || (shares && level > 0 && pair->second <= level + slack);
      pair = shares ? pairs.erase(pair) : std::next(pair);
    }
    const bool listed = std::ranges::binary_search(tree.ties, m);
    if (listed || lists_every_tie) {
      ASSERT_EQ(listed, rival) << "merge " << m;
    }

    const Cluster both = joined(linkage, clusters[chosen.first], clusters[chosen.second]);
    clusters.erase(chosen.first);
    clusters.erase(chosen.second);
    add(n + m, both);
  }
}

}  // namespace farlink::verifier
