#include "linkage/point_index.hpp"

#include <cmath>
#include <numeric>

#include "search/kd_order.hpp"
#include "simd.hpp"

namespace farlink {
namespace {

constexpr int kSearchesPerRun = 16;
constexpr double kTreeBlockCost = 6;
constexpr double kVisitCost = 8;

std::vector<int> all_rows(int n) {
  std::vector<int> rows(n);
  std::iota(rows.begin(), rows.end(), 0);
  return rows;
}

}  // namespace

PointIndex::PointIndex(const Observations& points, const double* sizes)
    : d_(points.d),
      sizes_(sizes),
      centres_(points, all_rows(points.n)),
      slots_(points.n),
      entry_(d_ + 1) {}

void PointIndex::arrange(std::span<const int> clusters) {
  const int count = static_cast<int>(clusters.size());
  std::vector<float> entries(clusters.size() * (d_ + 1) + 3);
  for (std::size_t c = 0; c < clusters.size(); ++c) write(clusters[c], &entries[c * (d_ + 1)]);
  std::vector<int> order = kd_order(entries.data(), count, d_, d_ + 1, BoxTree::kWidth);
  tree_.emplace(entries.data(), d_, order);
  scan_.emplace(entries.data(), d_, order);
  scan_cost_ = 0;
  for (int slot = 0; slot < count; ++slot) {
    order[slot] = clusters[order[slot]];
    slots_[order[slot]] = slot;
  }
  clusters_ = std::move(order);
}

void PointIndex::hide(int cluster) { set_variance(cluster, INFINITY); }

void PointIndex::show(int cluster) { set_variance(cluster, mass(cluster)); }

void PointIndex::merge(int a, int b, double share) {
  centres_.move(a, b, share);
  // The boxes grow least if the new centre takes the slot of the nearer old one.
  if (share > 0.5) std::swap(slots_[a], slots_[b]);
  clusters_[slots_[a]] = a;
  clusters_[slots_[b]] = b;
  write(a, entry_.data());
  tree_->move(slots_[a], entry_.data());
  scan_->move(slots_[a], entry_.data());
  show(a);
  hide(b);
}

void PointIndex::search(int cluster, double square, Visitor& visitor, bool later_only) {
  from_ = cluster;
  visitor_ = &visitor;
  slack_ = centres_.slack(cluster) * (sizes_ == nullptr ? 1 : std::sqrt(2 * sizes_[cluster]));
  const float reach = centres_.reach(cluster, slack_, square);
  if (scanning_) {
    scan_->search(slots_[cluster], reach, *this, mass(cluster), later_only);
    cost_ += scan_->blocks();
  } else {
    write(cluster, entry_.data());
    const int blocks = tree_->search(entry_.data(), slots_[cluster], reach, *this, mass(cluster));
    cost_ += kTreeBlockCost * blocks;
  }
  if (++searches_ == kSearchesPerRun) choose_method();
}

void PointIndex::choose_method() {
  (scanning_ ? scan_cost_ : tree_cost_) = cost_ / searches_;
  cost_ = searches_ = 0;
  // The method that is resting looks a little better after each run, so it gets another try.
  (scanning_ ? tree_cost_ : scan_cost_) *= 0.98;
  scanning_ = greater<double>(scan_cost_, scan_->blocks() + 2 * kVisitCost) < tree_cost_;
}

void PointIndex::set_variance(int cluster, float variance) {
  tree_->set_variance(slots_[cluster], variance);
  scan_->set_variance(slots_[cluster], variance);
}

float PointIndex::visit(int slot) {
  cost_ += kVisitCost;
  return centres_.reach(from_, slack_, visitor_->visit(clusters_[slot]));
}

void PointIndex::write(int cluster, float* entry) const {
  centres_.write(cluster, entry);
  entry[d_] = mass(cluster);
}

}  // namespace farlink
