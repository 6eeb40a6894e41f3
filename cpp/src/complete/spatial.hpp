#pragma once

#include "complete/forest.hpp"
#include "distance/proximity.hpp"
#include "farlink/progress.hpp"

namespace farlink {

// Clusters points of few columns by searching a tree of the clusters' centres. Every cluster must
// be a single row. If the search prunes too little to pay, it stops with clusters left.
void merge_in_space(const Proximity& proximity, Forest& forest, const Progress& progress);

}  // namespace farlink
