#include "search/point_index.hpp"

#include <algorithm>

#include "costs.hpp"
#include "search/kd_order.hpp"

namespace farlink {
namespace {

constexpr int kSearchesPerRun = 16;
// The method that is resting looks this much better after each run, so it gets another try.
constexpr double kForgiveness = 0.98;

// Turns slots into clusters.
struct Relay final : Visitor {
  Relay(const std::vector<int>& clusters, Visitor& visitor)
      : clusters(clusters), visitor(visitor) {}

  double visit(int slot) override {
    ++visits;
    return lesser(visitor.visit(clusters[slot]), kLongestReach);
  }

  const std::vector<int>& clusters;
  Visitor& visitor;
  int visits = 0;
};

}  // namespace

PointIndex::PointIndex(const Proximity& proximity, const Observations& centres, const double* sizes)
    : centres_(centres), sizes_(sizes), rounding_(proximity), slots_(centres.n) {}

void PointIndex::arrange(std::span<const int> clusters) {
  const int count = static_cast<int>(clusters.size());
  const int d = centres_.d;
  std::vector<double> entries(clusters.size() * (d + 1));
  for (std::size_t c = 0; c < clusters.size(); ++c) {
    *std::copy_n(centres_.row(clusters[c]), d, &entries[c * (d + 1)]) = mass(clusters[c]);
  }
  std::vector<int> order = kd_order(entries.data(), count, d, BoxTree::kWidth);
  tree_ = box_tree(entries.data(), d, order);
  listing_ = false;
  list_cost_ = 0;
  for (int slot = 0; slot < count; ++slot) {
    order[slot] = clusters[order[slot]];
    slots_[order[slot]] = slot;
  }
  clusters_ = std::move(order);
  list_.emplace(rounding_, count);
  for (int slot = 0; slot < count; ++slot) {
    list_->move(slot, centres_.row(clusters_[slot]));
    list_->set_variance(slot, mass(clusters_[slot]));
  }
}

void PointIndex::hide(int cluster) { set_variance(cluster, kInfinity); }

void PointIndex::show(int cluster) { set_variance(cluster, mass(cluster)); }

void PointIndex::merge(int a, int b, double share) {
  // The boxes grow least if the new centre takes the slot of the nearer old one.
  if (share > 0.5) std::swap(slots_[a], slots_[b]);
  clusters_[slots_[a]] = a;
  clusters_[slots_[b]] = b;
  tree_->move(slots_[a], centres_.row(a));
  list_->move(slots_[a], centres_.row(a));
  show(a);
  hide(b);
}

void PointIndex::search(int cluster, double square, Visitor& visitor, bool later_only) {
  Relay relay(clusters_, visitor);
  Query query{centres_.row(cluster), slots_[cluster], lesser(square, kLongestReach), mass(cluster),
              relay};
  if (listing_) {
    list_->search(query, later_only);
  } else {
    tree_->search(query);
  }
  const double d = centres_.d;
  cost_ += query.blocks * (listing_ ? cost::screened_block(d) : cost::tree_block(d)) +
           relay.visits * (cost::kVisit + 2 * cost::lone_pair(d));
  if (++searches_ == kSearchesPerRun) choose_method();
}

void PointIndex::choose_method() {
  (listing_ ? list_cost_ : tree_cost_) = cost_ / searches_;
  cost_ = searches_ = 0;
  (listing_ ? tree_cost_ : list_cost_) *= kForgiveness;
  const double least =
      cost::screened_block(centres_.d) * std::ssize(clusters_) / ScreenedList::kWidth;
  listing_ = greater(list_cost_, least / 2 + 4 * cost::kVisit) < tree_cost_;
}

void PointIndex::set_variance(int cluster, double variance) {
  tree_->set_variance(slots_[cluster], variance);
  list_->set_variance(slots_[cluster], variance);
}

}  // namespace farlink
