#pragma once

#include "complete/forest.hpp"
#include "distance/proximity.hpp"
#include "farlink/progress.hpp"

namespace farlink {

// Makes every merge at one height, in one scan and linear memory, however many pairs tie there.
// No two clusters may be closer than that. The groups are in order of name.
void merge_level(const Proximity& proximity, const Groups& groups, double height, Forest& forest,
                 const Progress& progress);

}  // namespace farlink
