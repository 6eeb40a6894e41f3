#pragma once

#include "distance/kernel.hpp"

namespace farlink {

// Checks a table, scales it, and rewrites it in the form that the metric's kernel reads.
// Throws Error for values or rows that the metric cannot take.
Measure prepare(Observations& table, const Method& method);

}  // namespace farlink
