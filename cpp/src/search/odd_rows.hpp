#pragma once

#include "search/grouping.hpp"
#include "search/scan.hpp"

namespace farlink {

// Mends lines that were worked out as if every row were a point: the entries of each group that has
// one of the proximity's odd rows are measured exactly. If `scale` is not 0, the lines hold rough
// squares on that scale.
Lines with_odd_rows(Lines lines, const Proximity& proximity, const Grouping& groups, double scale);

}  // namespace farlink
