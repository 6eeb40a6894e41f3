#pragma once

#include <numeric>
#include <vector>

namespace farlink {

// Which cluster each row is in. A cluster is named by its lowest row.
class DisjointSets {
 public:
  explicit DisjointSets(int n) : parent_(n) { std::iota(parent_.begin(), parent_.end(), 0); }

  int find(int row) {
    while (parent_[row] != row) row = parent_[row] = parent_[parent_[row]];
    return row;
  }

  // Joins two clusters, given by name, and returns the name of the new one.
  int join(int a, int b) { return a < b ? parent_[b] = a : parent_[a] = b; }

 private:
  std::vector<int> parent_;
};

}  // namespace farlink
