#pragma once

#include <numeric>
#include <utility>
#include <vector>

#include "linkage/disjoint_sets.hpp"

namespace farlink {

// Disjoint sets that can also count and list their rows.
class Members {
 public:
  explicit Members(int n) : sets_(n), next_(n), sizes_(n, 1) {
    std::iota(next_.begin(), next_.end(), 0);
  }

  int find(int row) { return sets_.find(row); }
  [[nodiscard]] int size(int cluster) const { return sizes_[cluster]; }

  void join(int a, int b) {
    std::swap(next_[a], next_[b]);
    sizes_[sets_.join(a, b)] = sizes_[a] + sizes_[b];
  }

  void append_rows(int cluster, std::vector<int>& rows) const {
    int row = cluster;
    do {
      rows.push_back(row);
      row = next_[row];
    } while (row != cluster);
  }

 private:
  DisjointSets sets_;
  std::vector<int> next_;  // a ring for each cluster
  std::vector<int> sizes_;
};

}  // namespace farlink
