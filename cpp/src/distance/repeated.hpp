#pragma once

#include "distance/proximity.hpp"

namespace farlink {

// The distances of all rows, from those of the distinct ones. Row i is a copy of row places[i] of
// `distinct`. Both arguments must outlive the result.
std::unique_ptr<Proximity> repeated(const Proximity& distinct, std::span<const int> places);

}  // namespace farlink
