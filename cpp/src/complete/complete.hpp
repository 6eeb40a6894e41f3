#pragma once

#include <vector>

#include "distance/proximity.hpp"
#include "farlink/progress.hpp"
#include "linkage/merge.hpp"

namespace farlink {

// When each route is taken. They change the time and the memory, never the tree.
struct Routes {
  double patience = 1;  // how many rounds an epoch in space may cost
  int least_screened_columns = 4;
  int few_clusters = 256;       // are always finished on a matrix
  double matrix_bytes = 1.5e8;  // what a matrix of clusters may usually take
  int neighbours = 0;           // the length of the lists, if not 0
};

// Exact complete linkage, in memory that is linear in the number of rows.
std::vector<Merge> complete_linkage(const Proximity& proximity, const Progress& progress,
                                    const Routes& routes = {});

}  // namespace farlink
