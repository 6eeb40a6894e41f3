#pragma once

#include <vector>

#include "farlink/tree.hpp"

namespace farlink {

// The positions [first, last) in a row of leaves.
struct Run {
  int first;
  int last;

  [[nodiscard]] int size() const { return last - first; }
  [[nodiscard]] bool holds(int position) const { return first <= position && position < last; }
  bool operator==(const Run&) const = default;
};

// A tree's rows in a line, left before right, so that every cluster is a run of them.
struct Leaves {
  // Throws Error unless the merges form one tree of `n` rows.
  Leaves(const Tree& tree, int n);

  [[nodiscard]] int position(int row) const { return runs[row].first; }
  // Each row's group in the cut into k, numbered from 1 along the leaves.
  [[nodiscard]] std::vector<int> cut(int k) const;

  std::vector<int> rows;   // by position
  std::vector<Run> runs;   // by id: rows, then merges
  std::vector<int> joins;  // the merge that joins the positions p and p + 1
};

}  // namespace farlink
