#pragma once

#include "distance/proximity.hpp"
#include "farlink/progress.hpp"

namespace farlink {

// Every distance of a Proximity that has points, stored in 8n² bytes. They are worked out from dot
// products, which is nearly three times as fast on wide tables. That is exact for whole numbers,
// and otherwise right to about twelve digits, so it suits the linkages that round anyway.
std::unique_ptr<Proximity> tabulated(const Proximity& source, const Progress& progress);

}  // namespace farlink
