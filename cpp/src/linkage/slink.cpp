#include "linkage/slink.hpp"

#include <algorithm>

#include "linkage/single_merges.hpp"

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
  // Where heights tie, a pointer may skip the cluster through which its item joined.
  constexpr double kInserting = 0.9;
  return single_merges(proximity,
                       insert_all(proximity, slink_insert, progress.stage(0, kInserting)).edges(),
                       false, progress.stage(kInserting, 1));
}

}  // namespace farlink
