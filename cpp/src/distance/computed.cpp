#include "distance/computed.hpp"

#include <algorithm>

#include "distance/metrics.hpp"
#include "distance/prepare.hpp"
#include "distance/scale.hpp"
#include "farlink/error.hpp"
#include "search/duplicates.hpp"

namespace farlink {
namespace {

// Several sources take turns on this many values, which stay in the first-level cache.
constexpr int kBlockValues = 2048;

class ComputedProximity final : public Proximity {
 public:
  ComputedProximity(Observations table, const Method& method)
      : table_(std::move(table)),
        measure_(prepare(table_, method)),
        kernel_(kernel_for(measure_)),
        norm_(norm_of_rows()) {}

  [[nodiscard]] int size() const override { return table_.n; }
  [[nodiscard]] std::unique_ptr<Targets> targets(std::span<const int> rows) const override;

  [[nodiscard]] double pair_cost() const override { return 0.3 + 0.14 * table_.d; }
  [[nodiscard]] std::vector<int> first_copies() const override {
    return farlink::first_copies(table_);
  }

  [[nodiscard]] const Observations* table() const override { return &table_; }

  [[nodiscard]] Norm norm() const override { return norm_; }

  [[nodiscard]] Doubles from_squares(Doubles squares) const override {
    return metrics::from_squared(squares, measure_);
  }

  [[nodiscard]] double squared_resolution() const override { return is_angle() ? 1e-15 : 0; }

 private:
  class Panels;

  [[nodiscard]] bool is_angle() const {
    return measure_.metric == Metric::cosine || measure_.metric == Metric::correlation ||
           measure_.metric == Metric::spearman;
  }

  // Where a square could overflow, distances go through the kernel, which names the pair.
  [[nodiscard]] Norm norm_of_rows() const {
    if (measure_.missing || measure_.unit != 1 || measure_.largest >= 1e130) return Norm::none;
    switch (measure_.metric) {
      case Metric::manhattan:
        return Norm::manhattan;
      case Metric::chebyshev:
        return Norm::chebyshev;
      case Metric::euclidean:
      case Metric::sqeuclidean:
      case Metric::greatcircle:
        return Norm::squares;
      default:
        return is_angle() ? Norm::squares : Norm::none;
    }
  }

  [[nodiscard]] const char* why_undefined(int i, int j, double distance) const {
    int shared = 0;
    for (int k = 0; k < table_.d; ++k) {
      shared += std::isnan(table_.row(i)[k]) || std::isnan(table_.row(j)[k]) ? 0 : 1;
    }
    if (shared == 0) {
      return "{rows} have no column in which both have a value, so their distance is undefined. "
             "Fill in a value, or leave one of them out.";
    }
    if (is_angle() || measure_.metric == Metric::abscorrelation) {
      return "The columns that {rows} share do not vary, so their distance is undefined. Leave one "
             "of them out, or choose another metric.";
    }
    if (measure_.metric == Metric::braycurtis && std::isnan(distance)) {
      return "{rows} are both all zeros, so their Bray-Curtis distance is undefined. Leave empty "
             "rows out, or choose another metric.";
    }
    return "The distance between {rows} is too large to compute. Scale the columns, or use larger "
           "units.";
  }

  Observations table_;
  Measure measure_;
  Kernel kernel_;
  Norm norm_;
};

class ComputedProximity::Panels final : public Targets {
 public:
  Panels(const ComputedProximity& owner, std::span<const int> rows)
      : owner_(owner), rows_(rows.begin(), rows.end()), panel_size_(owner.measure_.panel_size()) {
    const std::size_t panels = (rows.size() + kPanelRows - 1) / kPanelRows;
    values_.resize(panels * panel_size_);
    for (std::size_t t = 0; t < panels * kPanelRows; ++t) {
      const double* row = owner.table_.row(rows[std::min(t, rows.size() - 1)]);
      double* lane = &values_[t / kPanelRows * panel_size_ + t % kPanelRows];
      int present = 0;
      for (int k = 0; k < owner.table_.d; ++k, lane += kPanelRows) {
        *lane = row[k];
        present += std::isnan(row[k]) ? 0 : 1;
      }
      if (owner.measure_.missing) *lane = present;
    }
  }

  void distances(std::span<const int> sources, int first, int last, double* out,
                 std::size_t stride) const override {
    const int block = sources.size() == 1 ? last : kBlockValues / static_cast<int>(panel_size_) + 1;
    for (int from = first; from < last;) {
      const int lane = from % kPanelRows;
      const int whole = lane == 0 ? std::min(block, (last - from) / kPanelRows) : 0;
      const int count = whole > 0 ? whole * kPanelRows : std::min(last - from, kPanelRows - lane);
      const double* panels = &values_[from / kPanelRows * panel_size_];
      double* to = out + from;
      for (const int source : sources) {
        double part[kPanelRows];
        const bool defined = owner_.kernel_(owner_.measure_, owner_.table_.row(source), panels,
                                            std::max(whole, 1), whole > 0 ? to : part);
        if (whole == 0) std::copy_n(part + lane, count, to);
        if (!defined) check(source, from, count, to);
        to += stride;
      }
      from += count;
    }
  }

 private:
  void check(int source, int from, int count, double* distances) const {
    for (int t = 0; t < count; ++t) {
      const int row = rows_[from + t];
      if (row == source) distances[t] = 0;
      if (distances[t] < kInfinity) continue;
      throw Error{"undefined-distance",
                  owner_.why_undefined(source, row, distances[t]),
                  {std::min(source, row), std::max(source, row)}};
    }
  }

  const ComputedProximity& owner_;
  std::vector<int> rows_;
  std::size_t panel_size_;
  std::vector<double> values_;
};

std::unique_ptr<Targets> ComputedProximity::targets(std::span<const int> rows) const {
  return std::make_unique<Panels>(*this, rows);
}

}  // namespace

std::unique_ptr<Proximity> computed_proximity(Observations table, const Method& method) {
  return std::make_unique<ComputedProximity>(std::move(table), method);
}

}  // namespace farlink
