#pragma once

#include "distance/proximity.hpp"
#include "farlink/progress.hpp"

namespace farlink {

// Condensed distances hold a row's later neighbours side by side, but its earlier ones a page
// apart, which makes those thirty times as slow to read. This copies them, transposed, into 4n²
// bytes. The source must outlive the result.
std::unique_ptr<Proximity> mirrored(const Proximity& source, const Progress& progress);

}  // namespace farlink
