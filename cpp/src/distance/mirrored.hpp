#pragma once

#include "distance/proximity.hpp"

namespace farlink {

// Condensed distances hold a row's later neighbours side by side, but its earlier ones a page
// apart, which makes those thirty times as slow to read. Once enough of those are asked for, this
// copies them all, transposed, into 4n² bytes. The source must outlive the result.
std::unique_ptr<Proximity> mirrored(const Proximity& source);

}  // namespace farlink
