#pragma once

#include <array>
#include <span>
#include <vector>

#include "farlink/analysis.hpp"

// What the groups of a cut are, and where they lie. The conventions of analysis.hpp hold here too.
namespace farlink {

// Group g is at g - 1. A number that no row has gets NaN and -1.
struct GroupExtents {
  std::vector<double> diameter;  // the largest distance within the group
  std::vector<int> medoid;       // the lowest row with the least sum of distances to the others
  std::vector<int> rows_used;    // how many members were measured against all the others
};

// Exact up to `sampling.size` rows, and beyond that for every group that is small enough. An
// estimated diameter is a real distance, and so never too large.
GroupExtents group_extents(Data data, const Method& method, std::span<const int> groups,
                           Sampling sampling, const Progress& progress = {});

struct Contributions {
  std::vector<double> values;  // a row for each group number, and a column for each of the table's
  int rows_used;
};

// Clarke's SIMPER: each column's part of the mean Bray-Curtis distance between a group's rows and
// all other rows.
Contributions species_contributions(Data data, Scale scale, std::span<const int> groups,
                                    Sampling sampling, const Progress& progress = {});

struct Ordination {
  std::array<std::vector<double>, 2> axes;  // the coordinate farthest from 0 is positive
  std::array<double, 2> explained;          // each eigenvalue over the sum of all
  int rows_used;
};

// The first two principal coordinates (Gower 1966). An axis with no positive eigenvalue is zeros.
// Euclidean distances are exact at any size. Under others, rows beyond the sample are placed by
// their distances to it.
Ordination principal_coordinates(Data data, const Method& method, Sampling sampling,
                                 const Progress& progress = {});

}  // namespace farlink
