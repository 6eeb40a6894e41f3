#pragma once

#include <vector>

#include "distance/proximity.hpp"
#include "farlink/progress.hpp"
#include "linkage/merge.hpp"

// Single linkage is a minimum spanning tree of the rows, taken from its shortest edge up. An edge
// is the Key of two rows.
namespace farlink {

// For any distances, in one pass over the upper triangle and O(n) memory. Where the screen applies,
// only the edges that it cannot rule out are measured. If those are too many it starts afresh: by
// Borůvka's method on points, and otherwise with no screen.
std::vector<Key> spanning_tree_by_stream(const Proximity& proximity, const Progress& progress);

// For a Proximity that has a norm, by Borůvka's method with a spatial index.
std::vector<Key> spanning_tree_in_space(const Proximity& proximity, const Progress& progress);

}  // namespace farlink
