#pragma once

#include "distance/measure.hpp"
#include "farlink/data.hpp"

namespace farlink {

// Checks a table, scales it, and rewrites it as the metric sees it: ranks, presence, or points.
// Throws Error for values or rows that the metric cannot take.
Measure prepare(Observations& table, const Method& method);

// Throws Error if there are any.
void refuse_empty_rows(const std::vector<int>& rows);

}  // namespace farlink
