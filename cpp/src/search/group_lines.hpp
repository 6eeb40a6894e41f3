#pragma once

#include "search/grouping.hpp"
#include "search/scan.hpp"

namespace farlink {

// The largest distance between each two groups of lines. Group g is the lines from starts[g] up to
// starts[g + 1], and its distance from itself is its diameter.
Lines group_lines(Lines members, std::vector<int> starts);

// The same for groups of rows, measured when asked for. Both arguments must outlive the result.
std::unique_ptr<Proximity> group_proximity(const Proximity& rows, const Grouping& groups);

// Over [first, last), raises most[t] to values[t], or most[group_of[t]] to values[t].
void raise_to(double* most, const double* values, int first, int last);
void raise_by_group(double* most, const double* values, const int* group_of, int first, int last);

}  // namespace farlink
