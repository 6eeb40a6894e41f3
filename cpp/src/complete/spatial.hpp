#pragma once

#include "complete/forest.hpp"
#include "distance/proximity.hpp"
#include "farlink/progress.hpp"

namespace farlink {

// Clusters single rows by searching a tree of the clusters' centres. Where that prunes too little
// to beat a round, which takes `round_cost` nanoseconds, it stops with clusters left. `progress`
// becomes the stage that remains.
void merge_in_space(const Proximity& proximity, double round_cost, Forest& forest,
                    Progress& progress);

}  // namespace farlink
