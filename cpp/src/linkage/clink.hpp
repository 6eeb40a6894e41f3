#pragma once

#include "linkage/pointer_representation.hpp"

namespace farlink {

// One step of CLINK: an Insertion. The first item takes an empty list of distances.
// Each distance ends as the height at which the item could join that one's cluster, or infinity.
void clink_insert(PointerRepresentation& tree, std::span<double> distances);

// Defays' CLINK (1977), in O(n²) time and O(n) memory. It never takes an earlier cluster apart,
// so its tree depends on the order of the rows and is seldom that of exact complete linkage.
std::vector<Merge> clink(const Proximity& proximity, const Progress& progress);

}  // namespace farlink
