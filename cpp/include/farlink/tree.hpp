#pragma once

#include <vector>

namespace farlink {

// A dendrogram as flat arrays, in SciPy's numbering: ids under n are rows, n + i is merge i.
struct Tree {
  int n = 0;
  std::vector<int> left;  // left[i] < right[i]
  std::vector<int> right;
  std::vector<double> height;
  std::vector<int> size;
  std::vector<int> order;  // the rows as drawn
  // Merges above height 0 where an equally close pair shared a cluster with the chosen one.
  std::vector<int> ties;
};

}  // namespace farlink
