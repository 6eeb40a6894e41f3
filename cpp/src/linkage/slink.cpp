#include "linkage/slink.hpp"

#include <algorithm>

namespace farlink {

void slink_insert(PointerRepresentation& tree, std::span<double> distances) {
  const int newest = tree.add_item();
  for (int i = 0; i < newest; ++i) {
    // Through item i, the new item reaches the cluster that i joins.
    double& onward = distances[tree.pointer[i]];
    onward = std::min(onward, std::max(tree.height[i], distances[i]));
    if (distances[i] <= tree.height[i]) {
      tree.height[i] = distances[i];
      tree.pointer[i] = newest;
    }
  }
  tree.redirect_to_newest();
}

std::vector<Merge> slink(const Proximity& proximity, const Progress& progress) {
  return insert_all(proximity, slink_insert, progress).merges();
}

}  // namespace farlink
