#pragma once

#include "complete/forest.hpp"
#include "distance/proximity.hpp"
#include "farlink/progress.hpp"

namespace farlink {

// Merges the groups by searching a tree of the clusters' centres. Where that prunes too little
// to beat a round, which takes `round_cost` nanoseconds, it stops with clusters left. Returns how
// far it took the progress.
double merge_in_space(const Proximity& proximity, Groups groups, double round_cost, Forest& forest,
                      const Progress& progress);

// One of several equal shares of the clusters, each of which lies together in space.
struct Part {
  int index;
  int of;
};

// One epoch, from the clusters of one part. The groups must be in order of name. It appends the
// cost of its searches, infinite if it gave up, and then a packed Forest whose rows stand for the
// groups.
void merge_part_of_space(const Proximity& proximity, const Grouping& groups, Part part,
                         double round_cost, Bytes& result, const Progress& progress);

}  // namespace farlink
