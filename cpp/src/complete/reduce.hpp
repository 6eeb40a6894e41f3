#pragma once

#include "complete/forest.hpp"
#include "distance/proximity.hpp"
#include "farlink/progress.hpp"

namespace farlink {

// Makes all the merges that are left, on the stored proximity matrix of the clusters that are
// left.
void merge_on_matrix(const Proximity& proximity, Forest& forest, const Progress& progress);

}  // namespace farlink
