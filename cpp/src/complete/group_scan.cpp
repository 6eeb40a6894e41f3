#include "complete/group_scan.hpp"

#include <algorithm>

#include "simd.hpp"

namespace farlink {
namespace {

// Sources that are measured together, so that each target is fetched once for all of them.
constexpr int kStripeRows = 2 * Screen::kTileSources;

[[gnu::noinline]] void raise_to(double* most, const double* values, int first, int last) {
  for (; first + 2 <= last; first += 2) {
    store(most + first, greater(load(most + first), load(values + first)));
  }
  if (first < last) most[first] = greater(most[first], values[first]);
}

// Distances sort as their bits do, and integers are chosen between with no branch.
[[gnu::noinline]] void raise_by_group(double* most, const double* values, const int* group_of,
                                      int first, int last) {
  for (int t = first; t < last; ++t) {
    double* entry = most + group_of[t];
    store(entry, greater(load<std::int64_t>(entry), load<std::int64_t>(values + t)));
  }
}

}  // namespace

GroupScan::GroupScan(const Groups& groups, const Proximity& proximity, bool in_halves)
    : groups_(groups),
      in_halves_(in_halves),
      width_(groups.starts.back()),
      stripe_rows_(proximity.table() != nullptr ? kStripeRows : 1),
      targets_(in_halves ? proximity.all_targets() : proximity.targets(groups.rows)),
      group_of_(width_),
      target_maxima_(width_),
      group_maxima_(groups.size() + kPadding) {
  for (int group = 0; group < groups.size(); ++group) {
    for (int at = groups.starts[group]; at < groups.starts[group + 1]; ++at) {
      group_of_[in_halves ? groups.rows[at] : at] = group;
    }
  }
}

GroupScan::GroupScan(const Groups& groups, const Screen& screen)
    : groups_(groups),
      by_group_(true),
      width_(groups.size()),
      stripe_rows_(kStripeRows),
      targets_(screen.targets(groups.rows, groups.starts)) {}

void GroupScan::plan(std::span<const int> groups, Columns columns) {
  for (auto* list : {&sources_, &firsts_, &sizes_}) list->clear();
  next_group_ = next_source_ = 0;
  stripe_.resize(static_cast<std::size_t>(width_ + kPadding) * stripe_rows_);
  for (const int& group : groups) {
    const std::span<const int> sources = by_group_ ? std::span(&group, 1) : groups_.rows_of(group);
    for (const int source : sources) {
      const int later = by_group_ || in_halves_ ? source + 1 : groups_.starts[group + 1];
      sources_.push_back(source);
      firsts_.push_back(columns == Columns::all ? 0 : later);
    }
    sizes_.push_back(static_cast<int>(sources.size()));
  }
}

double* GroupScan::next_source_row() {
  const std::size_t stride = width_ + kPadding;
  const int in_stripe = next_source_ % stripe_rows_;
  if (in_stripe == 0) {
    const int count = std::min(stripe_rows_, static_cast<int>(sources_.size()) - next_source_);
    targets_->distances(std::span(sources_).subspan(next_source_, count), firsts_[next_source_],
                        width_, stripe_.data(), stride);
  }
  ++next_source_;
  return &stripe_[in_stripe * stride];
}

double* GroupScan::next() {
  if (width_ == groups_.size() && !in_halves_) return next_source_row();
  const int first = firsts_[next_source_];
  for (int left = sizes_[next_group_++]; left > 0; --left) {
    const int own_first = firsts_[next_source_];
    raise_to(target_maxima_.data(), next_source_row(), own_first, width_);
  }
  std::fill(group_maxima_.begin(), group_maxima_.end(), 0);
  raise_by_group(group_maxima_.data(), target_maxima_.data(), group_of_.data(), first, width_);
  std::fill(target_maxima_.begin() + first, target_maxima_.end(), 0);
  return group_maxima_.data();
}

}  // namespace farlink
