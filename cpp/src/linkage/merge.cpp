#include "linkage/merge.hpp"

#include <algorithm>
#include <numeric>

#include "finite.hpp"
#include "linkage/disjoint_sets.hpp"
#include "sort.hpp"

namespace farlink {
namespace {

// Places each node from the root down: a left child starts where its parent does.
std::vector<int> leaf_order(const Tree& tree) {
  const int n = tree.n;
  std::vector<int> order(n);
  std::vector<int> start(n - 1);
  const auto place = [&](int node, int at) {
    if (node >= n) {
      start[node - n] = at;
      return at + tree.size[node - n];
    }
    order[at] = node;
    return at + 1;
  };
  for (int m = n - 2; m >= 0; --m) place(tree.right[m], place(tree.left[m], start[m]));
  return order;
}

}  // namespace

Tree build_tree(int n, std::span<const Merge> merges) {
  Tree tree{.n = n};
  for (auto* column : {&tree.left, &tree.right, &tree.size}) column->resize(n - 1);
  tree.height.resize(n - 1);

  DisjointSets clusters(n);
  std::vector<int> node(n);
  std::iota(node.begin(), node.end(), 0);
  const auto size_of = [&](int id) { return id < n ? 1 : tree.size[id - n]; };
  for (int m = 0; m < n - 1; ++m) {
    const auto& [key, tied] = merges[m];
    const int a = clusters.find(key.low);
    const int b = clusters.find(key.high);
    tree.left[m] = std::min(node[a], node[b]);
    tree.right[m] = std::max(node[a], node[b]);
    tree.height[m] = require_finite(key.distance);
    tree.size[m] = size_of(node[a]) + size_of(node[b]);
    if (tied && key.distance > 0) tree.ties.push_back(m);
    node[clusters.join(a, b)] = n + m;
  }
  tree.order = leaf_order(tree);
  return tree;
}

void sort_merges(int n, std::vector<Merge>& merges) {
  // At height 0 the textbook scheme adds rows to a cluster one at a time, from its lowest.
  DisjointSets at_zero(n);
  for (const auto& [key, tied] : merges) {
    if (key.distance == 0) at_zero.join(at_zero.find(key.low), at_zero.find(key.high));
  }

  // Rounding in a mean can put a merge's key below its child's. It must still come after.
  std::vector<Key> turn(merges.size());
  std::vector<int> last(n, -1);
  for (std::size_t m = 0; m < merges.size(); ++m) {
    Key& key = merges[m].key;
    if (key.distance == 0) key.low = at_zero.find(key.low);
    turn[m] = key;
    if (key.distance == 0) continue;
    for (const int child : {last[key.low], last[key.high]}) {
      if (child >= 0 && turn[m] < turn[child]) turn[m] = turn[child];
    }
    key.distance = turn[m].distance;
    last[key.low] = static_cast<int>(m);
  }

  std::vector<Ranked> ranking(merges.size());
  for (std::size_t m = 0; m < merges.size(); ++m) {
    ranking[m] = {rank_of(turn[m].distance), static_cast<int>(m)};
  }
  stable_sort_by_rank(ranking);
  for (auto run = ranking.begin(); run != ranking.end();) {
    const auto end =
        std::find_if(run, ranking.end(), [&](Ranked other) { return other.rank != run->rank; });
    if (end - run > 1) {
      for (Ranked& entry : std::span(run, end)) {
        const Key& key = turn[entry.index];
        entry.rank = static_cast<std::uint64_t>(key.low) << 32 | key.high;
      }
      stable_sort_by_rank({run, end});
    }
    run = end;
  }

  std::vector<Merge> sorted(merges.size());
  for (std::size_t m = 0; m < merges.size(); ++m) sorted[m] = merges[ranking[m].index];
  merges = std::move(sorted);
}

}  // namespace farlink
