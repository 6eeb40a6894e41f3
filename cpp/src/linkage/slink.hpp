#pragma once

#include "linkage/pointer_representation.hpp"

namespace farlink {

// One step of SLINK: an Insertion. The first item takes an empty list of distances.
void slink_insert(PointerRepresentation& tree, std::span<double> distances);

// Sibson's SLINK (1973): exact single linkage in O(n²) time and O(n) memory.
std::vector<Merge> slink(const Proximity& proximity, const Progress& progress);

}  // namespace farlink
