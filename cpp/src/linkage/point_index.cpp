#include "linkage/point_index.hpp"

#include <cmath>
#include <numeric>

#include "search/kd_order.hpp"
#include "simd.hpp"

namespace farlink {
namespace {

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
  for (int slot = 0; slot < count; ++slot) {
    order[slot] = clusters[order[slot]];
    slots_[order[slot]] = slot;
  }
  clusters_ = std::move(order);
}

void PointIndex::hide(int cluster) { tree_->set_variance(slots_[cluster], INFINITY); }

void PointIndex::show(int cluster) { tree_->set_variance(slots_[cluster], mass(cluster)); }

void PointIndex::merge(int a, int b, double share) {
  centres_.move(a, b, share);
  // The boxes grow least if the new centre takes the slot of the nearer old one.
  if (share > 0.5) std::swap(slots_[a], slots_[b]);
  clusters_[slots_[a]] = a;
  clusters_[slots_[b]] = b;
  write(a, entry_.data());
  tree_->move(slots_[a], entry_.data());
  show(a);
  hide(b);
}

void PointIndex::search(int cluster, double square, Visitor& visitor) {
  write(cluster, entry_.data());
  from_ = cluster;
  visitor_ = &visitor;
  slack_ = centres_.slack(cluster) * (sizes_ == nullptr ? 1 : std::sqrt(2 * sizes_[cluster]));
  tree_->search(entry_.data(), slots_[cluster], centres_.reach(cluster, slack_, square), *this,
                mass(cluster));
}

float PointIndex::visit(int slot) {
  return centres_.reach(from_, slack_, visitor_->visit(clusters_[slot]));
}

void PointIndex::write(int cluster, float* entry) const {
  centres_.write(cluster, entry);
  entry[d_] = mass(cluster);
}

}  // namespace farlink
