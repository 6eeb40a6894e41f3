#pragma once

#include <optional>
#include <span>
#include <vector>

#include "search/box_tree.hpp"
#include "search/screened_list.hpp"

namespace farlink {

// Finds the clusters whose centres may be near a given one. It errs on the safe side, so its caller
// measures each candidate exactly.
class PointIndex {
 public:
  // `centres` has a row for each cluster. For Ward's distance, `sizes` holds their sizes, and for
  // plain distance it is null. Both must outlive the index.
  PointIndex(const Proximity& proximity, const Observations& centres, const double* sizes);

  // Indexes these clusters and no others.
  void arrange(std::span<const int> clusters);
  // The indexed clusters, hidden ones too, with neighbours side by side.
  [[nodiscard]] const std::vector<int>& clusters() const { return clusters_; }

  void hide(int cluster);
  void show(int cluster);
  // The centre of a has moved by this share of the way to that of b, which is gone.
  void merge(int a, int b, double share);

  // Visits every other cluster that is shown and within this squared distance. With `later_only`,
  // it may leave out those that come earlier in clusters().
  void search(int cluster, double square, Visitor& visitor, bool later_only = false);

 private:
  void choose_method();
  void set_variance(int cluster, double variance);
  [[nodiscard]] double mass(int cluster) const { return sizes_ == nullptr ? 0 : sizes_[cluster]; }

  const Observations& centres_;
  const double* sizes_;
  Rounding rounding_;
  std::unique_ptr<BoxTree> tree_;
  std::optional<ScreenedList> list_;
  std::vector<int> clusters_;  // by slot
  std::vector<int> slots_;     // by cluster

  // Both find every candidate, so each run of searches goes to the one that was lately cheaper.
  bool listing_ = false;
  int searches_ = 0;
  double cost_ = 0;
  double tree_cost_ = 0;
  double list_cost_ = 0;
};

}  // namespace farlink
