#pragma once

#include "complete/forest.hpp"
#include "distance/proximity.hpp"
#include "farlink/progress.hpp"

namespace farlink {

// Makes every merge at one height, in one scan and linear memory, however many pairs tie there.
// No two clusters may be closer than that.
void merge_level(const Proximity& proximity, double height, Forest& forest,
                 const Progress& progress);

}  // namespace farlink
