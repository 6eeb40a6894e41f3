#include "complete/group_scan.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "distance/squares.hpp"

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

GroupScan::GroupScan(const Proximity& proximity, const Groups& groups, Mode mode,
                     const Screen* screen)
    : proximity_(proximity),
      groups_(groups),
      mode_(mode),
      screen_(screen),
      stride_(groups.rows.size() + kPadding),
      rows_(groups.rows),
      group_of_(rows_.size()),
      stripe_(kStripeRows * stride_),
      by_target_(stride_),
      by_group_(groups.size() + kPadding),
      contention_(groups.size()) {
  for (int group = 0; group < groups.size(); ++group) {
    for (int t = groups.starts[group]; t < groups.starts[group + 1]; ++t) {
      group_of_[mode == Mode::halves ? rows_[t] : t] = group;
    }
  }
  if (mode == Mode::halves) std::iota(rows_.begin(), rows_.end(), 0);
  targets_ = screen != nullptr ? screen->targets(rows_) : proximity.targets(rows_);
}

void GroupScan::plan(std::span<const int> groups, Columns columns) {
  for (auto* list : {&sources_, &firsts_, &sizes_}) list->clear();
  next_group_ = next_source_ = stripe_begin_ = stripe_end_ = 0;
  for (const int group : groups) {
    for (const int row : groups_.rows_of(group)) {
      const int later = mode_ == Mode::halves ? row + 1 : groups_.starts[group + 1];
      sources_.push_back(row);
      firsts_.push_back(columns == Columns::all ? 0 : later);
    }
    sizes_.push_back(static_cast<int>(groups_.rows_of(group).size()));
  }
}

void GroupScan::plan_upper_triangle() {
  std::vector<int> all(groups_.size());
  std::iota(all.begin(), all.end(), 0);
  plan(all, Columns::later);
}

// Returns how many sources, from the next one on, the stripe holds.
int GroupScan::load_stripe() {
  if (next_source_ == stripe_end_) {
    const int most = proximity_.table() != nullptr ? kStripeRows : 1;
    const int count = std::min(most, static_cast<int>(sources_.size()) - next_source_);
    stripe_begin_ = next_source_;
    stripe_end_ = next_source_ + count;
    targets_->distances(std::span(sources_).subspan(next_source_, count), firsts_[next_source_],
                        static_cast<int>(rows_.size()), stripe_.data(), stride_);
  }
  return stripe_end_ - next_source_;
}

double* GroupScan::next() {
  if (groups_.are_single_rows() && (mode_ == Mode::exact || mode_ == Mode::rough)) {
    load_stripe();
    return &stripe_[(next_source_++ - stripe_begin_) * stride_];
  }
  const int first = firsts_[next_source_];
  std::fill(by_group_.begin(), by_group_.end(), 0);
  for (int left = sizes_[next_group_++]; left > 0;) {
    const int count = std::min(left, load_stripe());
    for (int s = next_source_; s < next_source_ + count; ++s) {
      raise_to(by_target_.data(), &stripe_[(s - stripe_begin_) * stride_], firsts_[s],
               static_cast<int>(rows_.size()));
    }
    if (mode_ == Mode::screened) measure_contenders(first, count);
    next_source_ += count;
    left -= count;
  }
  if (mode_ == Mode::screened) {
    for (double& entry : by_group_) entry = proximity_.from_squared(entry);
  } else {
    fold(first, by_group_.data());
    std::fill(by_target_.begin() + first, by_target_.end(), 0);
  }
  return by_group_.data();
}

void GroupScan::fold(int first, double* row) {
  raise_by_group(row, by_target_.data(), group_of_.data(), first, static_cast<int>(rows_.size()));
}

// Of the pairs between the next `count` sources and each group, measures all that may be farthest.
void GroupScan::measure_contenders(int first, int count) {
  std::fill(contention_.begin(), contention_.end(), 0);
  fold(first, contention_.data());
  for (double& entry : contention_) entry = screen_->surely_below(entry);

  std::vector<int> targets(rows_.size() + 1);
  int contenders = 0;
  for (int t = first; t < std::ssize(rows_); ++t) {
    targets[contenders] = t;
    contenders += by_target_[t] >= contention_[group_of_[t]] ? 1 : 0;
  }
  std::fill(by_target_.begin() + first, by_target_.end(), 0);

  const Observations& points = *proximity_.points();
  std::vector<int> paired(contenders + 1);
  for (int s = next_source_; s < next_source_ + count; ++s) {
    const double* rough = &stripe_[(s - stripe_begin_) * stride_];
    int pairs = 0;
    for (const int t : std::span(targets).first(contenders)) {
      paired[pairs] = t;
      pairs += rough[t] >= contention_[group_of_[t]] ? 1 : 0;
    }
    for (int i = 0; i < pairs; i += 2) {
      const int two[]{paired[i], paired[std::min(i + 1, pairs - 1)]};
      const Doubles squares = squares_from(points.row(sources_[s]), points.row(rows_[two[0]]),
                                           points.row(rows_[two[1]]), points.d);
      for (const int lane : {0, 1}) {
        double& most = by_group_[group_of_[two[lane]]];
        most = greater<double>(most, squares[lane]);
      }
    }
  }
}

}  // namespace farlink
