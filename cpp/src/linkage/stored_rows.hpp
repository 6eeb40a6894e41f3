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
  // With no budget, throws too-large unless the worst case fits, which is 3n² bytes.
  StoredRows(const Proximity& proximity, Linkage linkage, double budget = 0);

  // Whether the rows have used up the budget of bytes.
  [[nodiscard]] bool is_full() const { return takes_more_than(0.75, merged_.size()); }

  // Each row's `listed` nearest among the later rows, as `greedy` takes them. Call it before any
  // merge.
  std::vector<Neighbour> later_neighbours(int listed, const Progress& progress);

  Neighbour nearest(int cluster) override;
  double merge(Key pair) override;

  // Up to `most` clusters as near as the nearest. The list lasts until this is called again.
  std::span<const int> all_nearest(int cluster, int most);
  [[nodiscard]] bool has(int cluster) const { return column_of_[cluster] >= 0; }

 private:
  using Entries = std::unique_ptr<double[]>;

  // Times are counted in merges. Of the two entries for a pair, the one in the row of the cluster
  // that was made later is right. The other is copied from it only when its row is next used.
  struct Row {
    Entries entries;
    int updated = 0;
  };
  struct Merged {
    const double* entries;
    int column;
    int made;
  };

  [[nodiscard]] int width() const { return static_cast<int>(names_.size()); }
  [[nodiscard]] bool takes_more_than(double share, std::size_t rows) const {
    return budget_ > 0 && 8.0 * width() * static_cast<double>(rows) > share * budget_;
  }
  void forget_old_singles();
  double* row_of(int cluster);
  Entries read_row(int cluster);
  void drop_closed_columns();

  const Proximity& proximity_;
  Linkage linkage_;
  double budget_;
  double unit_ = 1;
  int count_;
  int now_ = 0;

  // By column. Columns keep the order of their names.
  std::vector<int> names_;
  std::vector<double> sizes_;
  std::vector<double> closed_;
  std::unique_ptr<Targets> targets_;

  // By name.
  std::vector<int> column_of_;
  std::vector<Row> rows_;

  // The clusters that have a row, oldest first.
  std::vector<Merged> merged_;
  std::vector<int> singles_;

  std::vector<int> nearest_;  // what all_nearest returns
};

// Any linkage in about O(n²) time, with the merges, heights and ties of `naive`, bit for bit.
std::vector<Merge> by_stored_rows(const Proximity& proximity, Linkage linkage,
                                  const Progress& progress);

}  // namespace farlink
