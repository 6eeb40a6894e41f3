#pragma once

#include <vector>

#include "distance/proximity.hpp"
#include "farlink/progress.hpp"
#include "linkage/merge.hpp"

namespace farlink {

// When each route is taken. They change the time and the memory, never the tree.
struct Routes {
  int most_spatial_columns = 16;
  int least_screened_columns = 12;
  int few_clusters = 256;           // always finished on a matrix
  int most_stored_clusters = 8000;  // never more on a matrix
  int neighbours = 0;               // in each list of the first round, if not 0
};

// Exact complete linkage, in memory that is linear in the number of rows.
std::vector<Merge> complete_linkage(const Proximity& proximity, const Progress& progress,
                                    const Routes& routes = {});

}  // namespace farlink
