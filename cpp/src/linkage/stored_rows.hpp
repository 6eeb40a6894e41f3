#pragma once

#include <memory>
#include <vector>

#include "distance/proximity.hpp"
#include "linkage/greedy.hpp"

namespace farlink {

// The proximity matrix of the clusters, of which only some rows are stored: those of merged
// clusters, and those of a few single rows that were asked for lately. Any other row is read from
// the Proximity when it is needed. For a geometric linkage the entries are squares.
class StoredRows final : public Clusters {
 public:
  // Throws too-large unless the worst case fits: a little under 3n² bytes.
  StoredRows(const Proximity& proximity, Linkage linkage);

  // Each row's nearest among the later rows. Call it before any merge.
  std::vector<Neighbour> later_neighbours(const Progress& progress);

  Neighbour nearest(int cluster) override;
  bool is_tied(Key closest) override;
  double merge(Key pair) override;

  // Every cluster as near as the nearest. The list lasts until this is called again.
  std::span<const int> all_nearest(int cluster);
  [[nodiscard]] bool has(int cluster) const { return column_of_[cluster] >= 0; }

 private:
  using Row = std::unique_ptr<double[]>;

  [[nodiscard]] int width() const { return static_cast<int>(names_.size()); }
  [[nodiscard]] Neighbour nearest_in(const double* row, int first) const;
  void forget_old_singles();
  double* row_of(int cluster);
  Row read_row(int cluster);
  void drop_closed_columns();

  const Proximity& proximity_;
  Linkage linkage_;
  double unit_ = 1;
  int count_;

  // By column. Columns keep the order of their names.
  std::vector<int> names_;
  std::vector<double> sizes_;
  std::vector<double> closed_;
  std::unique_ptr<Targets> targets_;

  // By name.
  std::vector<int> column_of_;
  std::vector<Row> rows_;

  std::vector<int> stored_;   // the clusters that have a row, oldest first
  int singles_ = 0;           // how many of them are single rows
  std::vector<int> nearest_;  // what all_nearest returns
};

// Any linkage in about O(n²) time, with the merges, heights and ties of `naive`, bit for bit.
std::vector<Merge> by_stored_rows(const Proximity& proximity, Linkage linkage,
                                  const Progress& progress);

}  // namespace farlink
