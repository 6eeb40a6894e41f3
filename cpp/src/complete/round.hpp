#pragma once

#include "complete/forest.hpp"
#include "complete/neighbour_lists.hpp"
#include "complete/plan.hpp"

namespace farlink {

// Makes every merge that the lists prove, and writes the stage's floor or whether it was blurred.
// It needs nothing of the metric. If the screen is not null, the lists hold its rough squares.
void merge_round(const Proximity& proximity, const Screen* screen, const Groups& groups,
                 NeighbourLists& lists, Forest& forest, Outcome& stage);

}  // namespace farlink
