#pragma once

#include "complete/forest.hpp"
#include "complete/screen.hpp"
#include "distance/proximity.hpp"
#include "farlink/progress.hpp"

namespace farlink {

// After a round with no screen, no two clusters are closer than `distance`.
struct Floor {
  double distance;
  int clusters;  // how many had too many neighbours at just that distance to list them
};

// Lists about `neighbours` near clusters for each, and makes every merge that those lists prove.
// It needs nothing of the metric, and memory for the lists only. The screen may be null.
Floor merge_round(const Proximity& proximity, const Screen* screen, int neighbours, Forest& forest,
                  const Progress& progress);

}  // namespace farlink
