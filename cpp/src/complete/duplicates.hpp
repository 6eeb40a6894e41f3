#pragma once

#include "complete/forest.hpp"
#include "distance/proximity.hpp"

namespace farlink {

// Merges identical rows of a table, so that no later stage pays for them.
void absorb_duplicates(const Proximity& proximity, Forest& forest);

}  // namespace farlink
