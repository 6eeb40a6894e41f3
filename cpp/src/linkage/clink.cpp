#include "linkage/clink.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace farlink {
namespace {

// Turns the distance to each item into the distance to the cluster that it ends, or infinity
// where that cluster merges with another before the new item could join it.
void spread_to_clusters(const PointerRepresentation& tree, std::span<double> reach) {
  for (std::size_t i = 0; i < reach.size(); ++i) {
    if (tree.height[i] < reach[i]) {
      reach[tree.pointer[i]] = std::max(reach[tree.pointer[i]], reach[i]);
      reach[i] = INFINITY;
    }
  }
}

// The last item of the nearest cluster that the new item can join without raising a later merge.
int nearest_open_cluster(const PointerRepresentation& tree, std::span<double> reach) {
  int nearest = static_cast<int>(reach.size()) - 1;
  for (int i = nearest; i >= 0; --i) {
    if (tree.height[i] < reach[tree.pointer[i]]) {
      reach[i] = INFINITY;
    } else if (reach[i] < reach[nearest]) {
      nearest = i;
    }
  }
  return nearest;
}

// The new item now ends every cluster from `first` up to the root. Each item on that path takes
// over the height at which the one before it used to join.
void join(PointerRepresentation& tree, int first, double height) {
  const int newest = tree.add_item();
  for (int i = first; tree.pointer[i] != newest;) {
    height = std::exchange(tree.height[i], height);
    i = std::exchange(tree.pointer[i], newest);
  }
}

}  // namespace

void clink_insert(PointerRepresentation& tree, std::span<double> distances) {
  if (distances.empty()) {
    tree.add_item();
    return;
  }
  spread_to_clusters(tree, distances);
  const int nearest = nearest_open_cluster(tree, distances);
  join(tree, nearest, distances[nearest]);
  tree.redirect_to_newest();
}

std::vector<Merge> clink(const Proximity& proximity, const Progress& progress) {
  return insert_all(proximity, clink_insert, progress).merges();
}

}  // namespace farlink
