#pragma once

#include <optional>
#include <span>
#include <vector>

#include "search/box_tree.hpp"
#include "search/moments.hpp"
#include "search/rounded_scan.hpp"

namespace farlink {

// Finds the clusters whose centres may be near a given one. It works in floats and errs on the
// safe side, so its caller measures each candidate exactly.
class PointIndex : private BoxTree::Visitor {
 public:
  class Visitor {
   public:
    virtual ~Visitor() = default;
    // Returns the squared distance that is still of interest.
    virtual double visit(int cluster) = 0;
  };

  // Each row starts as a centre. For Ward's distance, `sizes` holds the size of each cluster and
  // must outlive the index; for plain distance it is null.
  PointIndex(const Observations& points, const double* sizes);

  // Indexes these clusters and no others.
  void arrange(std::span<const int> clusters);
  // The indexed clusters, hidden ones too, with neighbours side by side.
  [[nodiscard]] const std::vector<int>& clusters() const { return clusters_; }

  void hide(int cluster);
  void show(int cluster);
  // Moves the centre of a by this share of the way to that of b, and hides b.
  void merge(int a, int b, double share);

  // Visits every other cluster that is shown and within this squared distance. With `later_only`,
  // it may leave out those that come earlier in clusters().
  void search(int cluster, double square, Visitor& visitor, bool later_only = false);

 private:
  float visit(int slot) override;
  void choose_method();
  void set_variance(int cluster, float variance);
  void write(int cluster, float* entry) const;
  [[nodiscard]] float mass(int cluster) const {
    return sizes_ == nullptr ? 0 : static_cast<float>(sizes_[cluster]);
  }

  int d_;
  const double* sizes_;
  Moments centres_;
  std::optional<BoxTree> tree_;
  std::optional<RoundedScan> scan_;
  std::vector<int> clusters_;  // by slot
  std::vector<int> slots_;     // by cluster

  // Both find every candidate, so each run of searches goes to the one that was lately cheaper.
  // Costs are in blocks scanned.
  bool scanning_ = false;
  int searches_ = 0;
  double cost_ = 0;
  double tree_cost_ = 0;
  double scan_cost_ = 0;

  // The search under way.
  std::vector<float> entry_;
  int from_ = 0;
  double slack_ = 0;
  Visitor* visitor_ = nullptr;
};

}  // namespace farlink
