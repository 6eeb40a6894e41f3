#include "analysis/leaves.hpp"

#include <cmath>

#include "farlink/error.hpp"

namespace farlink {
namespace {

void check_shape(const Tree& tree, int n) {
  if (tree.n != n) {
    throw Error{.code = "bad-option",
                .message =
                    "The tree has {value} rows, which is not the number in the data that "
                    "come with it. Pass the tree of these data.",
                .value = static_cast<double>(tree.n)};
  }
  const auto merges = static_cast<std::size_t>(n) - 1;
  if (n < 2 || tree.left.size() != merges || tree.right.size() != merges ||
      tree.height.size() != merges) {
    throw Error{"bad-option", "A tree needs two or more rows, and one merge fewer than rows."};
  }
}

[[noreturn]] void refuse_merge(int merge) {
  throw Error{.code = "bad-option",
              .message =
                  "Merge {value} of the tree must join two earlier, unmerged clusters at a "
                  "finite height.",
              .value = static_cast<double>(merge)};
}

}  // namespace

Leaves::Leaves(const Tree& tree, int n) {
  check_shape(tree, n);
  // Upwards, `last` holds each cluster's size and `first` says whether it has been merged.
  runs.assign(2 * static_cast<std::size_t>(n) - 1, Run{0, 1});
  for (int merge = 0; merge < n - 1; ++merge) {
    if (!std::isfinite(tree.height[merge])) refuse_merge(merge);
    int size = 0;
    for (const int child : {tree.left[merge], tree.right[merge]}) {
      if (child < 0 || child >= n + merge || runs[child].first != 0) refuse_merge(merge);
      runs[child].first = 1;
      size += runs[child].last;
    }
    runs[n + merge].last = size;
  }

  joins.resize(n - 1);
  for (int merge = n - 2; merge >= 0; --merge) {
    const Run whole = runs[n + merge];
    const int middle = whole.first + runs[tree.left[merge]].last;
    runs[tree.left[merge]] = {whole.first, middle};
    runs[tree.right[merge]] = {middle, whole.last};
    joins[middle - 1] = merge;
  }
  rows.resize(n);
  for (int row = 0; row < n; ++row) rows[position(row)] = row;
}

std::vector<int> Leaves::cut(int k) const {
  const int n = static_cast<int>(rows.size());
  std::vector<int> groups(n, 1);
  for (int position = 1, group = 1; position < n; ++position) {
    groups[rows[position]] = group += joins[position - 1] >= n - k ? 1 : 0;
  }
  return groups;
}

}  // namespace farlink
