#include "search/odd_rows.hpp"

#include <algorithm>

#include "search/group_lines.hpp"

namespace farlink {
namespace {

// It fits a float, and is above any rough square that the screen trusts.
constexpr double kLargestRoughSquare = 1e36;

class Mended final : public Targets {
 public:
  Mended(std::unique_ptr<Targets> inner, const Proximity& proximity, Grouping groups, double scale)
      : inner_(std::move(inner)),
        proximity_(proximity),
        groups_(std::move(groups)),
        exact_(group_proximity(proximity, groups_)),
        scale_(scale),
        odd_before_(groups_.size() + 1) {
    for (int g = 0; g < groups_.size(); ++g) {
      const auto is_odd = [&](int row) { return proximity.is_odd(row); };
      if (std::ranges::any_of(groups_.rows_of(g), is_odd)) odd_.push_back(g);
      odd_before_[g + 1] = static_cast<int>(odd_.size());
    }
    to_all_ = exact_->all_targets();
    to_odd_ = exact_->targets(odd_);
    scratch_ = std::vector<double>(odd_.size() * Lines::kMostStripe);
  }

  void distances(std::span<const int> sources, int first, int last, double* out,
                 std::size_t stride) const override {
    inner_->distances(sources, first, last, out, stride);
    const int from = odd_before_[first];
    const int to = odd_before_[last];
    if (from < to) to_odd_->distances(sources, from, to, scratch_.data(), odd_.size());
    const double* to_odd = scratch_.data();
    for (const int source : sources) {
      for (int at = from; at < to; ++at) out[odd_[at]] = entry(to_odd[at]);
      if (odd_before_[source] < odd_before_[source + 1]) {
        to_all_->distances(source, first, last, out);
        for (int t = first; t < last; ++t) out[t] = entry(out[t]);
      }
      to_odd += odd_.size();
      out += stride;
    }
  }

 private:
  [[nodiscard]] double entry(double distance) const {
    if (scale_ == 0) return distance;
    const double scaled = proximity_.length_of(distance) * scale_;
    return lesser(scaled * scaled, kLargestRoughSquare);
  }

  std::unique_ptr<Targets> inner_;
  const Proximity& proximity_;
  Grouping groups_;
  std::unique_ptr<Proximity> exact_;
  double scale_;
  std::vector<int> odd_;         // groups
  std::vector<int> odd_before_;  // how many of them come before each group
  std::unique_ptr<Targets> to_all_;
  std::unique_ptr<Targets> to_odd_;
  mutable std::vector<double> scratch_;
};

}  // namespace

Lines with_odd_rows(Lines lines, const Proximity& proximity, const Grouping& groups, double scale) {
  if (proximity.has_odd_rows()) {
    lines.targets = std::make_unique<Mended>(std::move(lines.targets), proximity, groups, scale);
  }
  return lines;
}

}  // namespace farlink
