#pragma once

#include "distance/proximity.hpp"

namespace farlink {

// From this many columns, dot products are worth their loss of digits.
inline constexpr int kLeastProductColumns = 64;

// The distances of a Proximity that has products, worked out from dot products, which is nearly
// three times as fast on wide tables. That is exact for whole numbers, and otherwise right to about
// twelve digits, so it suits results that round anyway. Sources are numbered as the targets are,
// and it writes up to 3 columns either side of those that are asked for.
std::unique_ptr<Targets> product_targets(const Proximity& proximity, std::span<const int> rows);

}  // namespace farlink
