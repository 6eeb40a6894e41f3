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

// The screen pads the groups of a tile to the largest, so it takes a giant one in pieces.
std::vector<int> piece_starts(const Groups& groups) {
  const int most = 32 + groups.starts.back() / 256;
  std::vector<int> starts{0};
  for (const int end : groups.starts) {
    while (starts.back() < end) starts.push_back(std::min(end, starts.back() + most));
  }
  return starts;
}

}  // namespace

GroupScan::GroupScan(const Groups& groups, const Proximity& proximity, bool in_halves)
    : groups_(groups),
      in_halves_(in_halves),
      width_(groups.starts.back()),
      stripe_rows_(proximity.table() != nullptr ? kStripeRows : 1),
      targets_(in_halves ? proximity.all_targets() : proximity.targets(groups.rows)) {
  number_targets();
}

GroupScan::GroupScan(const Groups& groups, const Screen& screen)
    : groups_(groups),
      pieces_(piece_starts(groups)),
      width_(static_cast<int>(pieces_.size()) - 1),
      stripe_rows_(kStripeRows),
      targets_(screen.targets(groups.rows, pieces_)) {
  number_targets();
}

void GroupScan::number_targets() {
  group_of_.resize(width_);
  first_targets_.resize(groups_.size() + 1, width_);
  target_maxima_.resize(width_);
  group_maxima_.resize(groups_.size() + kPadding);
  for (int group = 0, target = 0; group < groups_.size(); ++group) {
    first_targets_[group] = target;
    for (; (pieces_.empty() ? target : pieces_[target]) < groups_.starts[group + 1]; ++target) {
      group_of_[in_halves_ ? groups_.rows[target] : target] = group;
    }
  }
}

void GroupScan::plan(std::span<const int> groups, Columns columns) {
  for (auto* list : {&sources_, &firsts_, &sizes_}) list->clear();
  next_group_ = next_source_ = 0;
  stripe_.resize(static_cast<std::size_t>(width_ + kPadding) * stripe_rows_);
  for (const int group : groups) {
    const int end = first_targets_[group + 1];
    for (int target = first_targets_[group]; target < end; ++target) {
      const int source = pieces_.empty() ? groups_.rows[target] : target;
      sources_.push_back(source);
      firsts_.push_back(columns == Columns::all ? 0 : in_halves_ ? source + 1 : end);
    }
    sizes_.push_back(end - first_targets_[group]);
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
