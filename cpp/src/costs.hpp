#pragma once

// What the planners believe things to cost. A wrong figure costs time, and never changes a tree.
// Times are nanoseconds on one core.
namespace farlink::cost {

// One pair of rows through the screen, and through a product of two panels.
constexpr double screened_pair(double columns) { return 0.15 + 0.018 * columns; }
constexpr double product_pair(double columns) { return 1 + 0.05 * columns; }
// One pair of rows that are measured by themselves, outside any scan.
constexpr double lone_pair(double columns) { return 1 + 0.3 * columns; }

// One entry of a line, besides its pairs of rows: in any scan, and then in what stores it.
inline constexpr double kScannedEntry = 0.4;
inline constexpr double kStoredEntry = 2.3;
inline constexpr double kRoughEntry = 3;

// A round's work on one entry of a neighbour list, and on the rest of a cluster.
inline constexpr double kListedNeighbour = 90;
inline constexpr double kListedCluster = 2000;

// One block of sixteen entries in a tree of boxes and in a screened list, and one entry in reach.
constexpr double tree_block(double columns) { return 8 + 1.1 * columns; }
constexpr double screened_block(double columns) { return 2 + 0.3 * columns; }
inline constexpr double kVisit = 20;

// One row's part in an epoch in space: in laying it out, which every core does, and in the
// searches. Those vary widely with the data.
inline constexpr double kLaidOutRow = 200;
constexpr double searched_row(double columns) { return 80 * columns * columns; }

// Another core must start, and get and prepare its own table, before it can help with a pass. Once
// it has, it pays for passes of this length, in tiles of about this length.
constexpr double recruiting(double cells) { return 5e7 + 12 * cells; }
inline constexpr double kLeastSharedPass = 2e7;
inline constexpr double kTile = 1.2e7;

}  // namespace farlink::cost
