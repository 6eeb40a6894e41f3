#pragma once

#include "complete/forest.hpp"
#include "distance/proximity.hpp"
#include "farlink/progress.hpp"

namespace farlink {

// Clusters single rows by searching a tree of the clusters' centres. Where that prunes too little
// to beat a round, which takes `round_cost` nanoseconds, it stops with clusters left. Returns how
// far it took the progress.
double merge_in_space(const Proximity& proximity, Groups groups, double round_cost, Forest& forest,
                      const Progress& progress);

}  // namespace farlink
