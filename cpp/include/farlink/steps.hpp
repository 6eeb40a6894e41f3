#pragma once

#include <vector>

#include "farlink/data.hpp"
#include "farlink/method.hpp"
#include "farlink/tree.hpp"

namespace farlink {

// A replay keeps every matrix, which takes memory in proportion to n³.
inline constexpr int kMostReplayedRows = 200;

// The proximity matrix between two merges, and the merge that it leads to.
// A cluster is named by its lowest row.
struct Stage {
  // Condensed, among the clusters that are left, in rising order of name.
  std::vector<double> distances;
  // Every smallest entry, as two names in a row. The pair that merges comes first.
  std::vector<int> smallest;
  // Complete and single linkage: the member of each merging cluster that sets their distance.
  std::vector<int> deciding_rows;
  // Geometric linkages on observations: the centre of each merging cluster, in the data's units.
  std::vector<double> centres;
};

struct MergeReplay {
  Tree tree;
  std::vector<Stage> stages;  // stages[m] comes before merge m
};

// Takes the textbook scheme through the merges of cluster(data, method), so that it ends in that
// very tree however ties were settled. CLINK's merges are not the scheme's: it is a bad option.
MergeReplay replay_merges(const Data& data, const Method& method);

// The pointer representation just after an item came in.
struct Inserted {
  std::vector<double> distances;  // from that item to each earlier one
  // CLINK only: the height at which it could have joined the cluster that each earlier item ended,
  // or infinity where that would have changed an earlier merge.
  std::vector<double> reach;
  std::vector<int> pointer;
  std::vector<double> height;
  Tree tree;  // of the items so far
};

struct InsertionReplay {
  Tree exact;                   // of all the items, by the definition of the linkage
  std::vector<Inserted> items;  // items[i] follows the insertion of row i
};

// Takes CLINK or SLINK, whichever the method names, through the rows.
InsertionReplay replay_insertions(const Data& data, const Method& method);

}  // namespace farlink
