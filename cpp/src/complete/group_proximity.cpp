#include "complete/group_proximity.hpp"

#include <algorithm>

#include "simd.hpp"

namespace farlink {
namespace {

class GroupTargets final : public Targets {
 public:
  GroupTargets(const Proximity& proximity, const Groups& groups, std::span<const int> chosen)
      : groups_(groups), starts_{0} {
    std::vector<int> rows;
    for (const int group : chosen) {
      for (const int row : groups.rows_of(group)) rows.push_back(row);
      starts_.push_back(static_cast<int>(rows.size()));
    }
    rows_ = proximity.targets(rows);
    to_rows_.resize(rows.size());
  }

  void distances(std::span<const int> sources, int first, int last, double* out,
                 std::size_t stride) const override {
    for (const int source : sources) {
      std::fill(out + first, out + last, 0);
      for (const int row : groups_.rows_of(source)) raise(row, first, last, out);
      out += stride;
    }
  }

 private:
  [[gnu::noinline]] void raise(int row, int first, int last, double* out) const {
    rows_->distances(row, starts_[first], starts_[last], to_rows_.data());
    for (int t = first, at = starts_[first]; t < last; ++t) {
      Doubles most = splat(out[t]);
      for (; at < starts_[t + 1]; ++at) most = greater(most, splat(to_rows_[at]));
      out[t] = most[0];
    }
  }

  const Groups& groups_;
  std::vector<int> starts_;
  std::unique_ptr<Targets> rows_;
  mutable std::vector<double> to_rows_;
};

class GroupProximity final : public Proximity {
 public:
  GroupProximity(const Proximity& rows, const Groups& groups) : rows_(rows), groups_(groups) {}

  [[nodiscard]] int size() const override { return groups_.size(); }

  [[nodiscard]] std::unique_ptr<Targets> targets(std::span<const int> groups) const override {
    return std::make_unique<GroupTargets>(rows_, groups_, groups);
  }

 private:
  const Proximity& rows_;
  const Groups& groups_;
};

}  // namespace

std::unique_ptr<Proximity> group_proximity(const Proximity& rows, const Groups& groups) {
  return std::make_unique<GroupProximity>(rows, groups);
}

}  // namespace farlink
