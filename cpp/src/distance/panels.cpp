#include "distance/panels.hpp"

#include <algorithm>

#include "farlink/error.hpp"
#include "search/duplicates.hpp"

namespace farlink {
namespace {

// Several sources take turns on this many words, which stay in the first-level cache.
constexpr int kBlockWords = 2048;
// Of wide rows they take a few panels that stay in the second, because the processor mispredicts a
// source's gaps on the first.
constexpr int kWideBlockPanels = 4;
constexpr int kWideBlockWords = 32'768;

// In the order of Undefined.
constexpr const char* kReasons[] = {
    "{rows} have no column in which both have a value, so their distance is undefined. Fill in a "
    "value, or leave one of them out.",
    "The columns that {rows} share do not vary, so their distance is undefined. Leave one of them "
    "out, or choose another metric.",
    "{rows} are both all zeros, so their Bray-Curtis distance is undefined. Leave empty rows out, "
    "or choose another metric.",
    "The distance between {rows} is too large to compute. Scale the columns, or use larger units."};

}  // namespace

void refuse_pair(Undefined why, int i, int j) {
  throw Error{
      "undefined-distance", kReasons[static_cast<int>(why)], {std::min(i, j), std::max(i, j)}};
}

class PanelProximity::Panels final : public Targets {
 public:
  Panels(const PanelProximity& owner, std::span<const int> rows)
      : owner_(owner), rows_(rows.begin(), rows.end()), panel_size_(owner.panel_size()) {
    const std::size_t panels = (rows.size() + kPanelRows - 1) / kPanelRows;
    words_.reset(new double[panels * panel_size_]);
    for (std::size_t panel = 0; panel < panels; ++panel) pack(panel);
  }

  void distances(std::span<const int> sources, int first, int last, double* out,
                 std::size_t stride) const override {
    constexpr int kRows = kPanelRows;
    const int words = static_cast<int>(panel_size_);
    const int shared =
        greater(kBlockWords / words + 1, lesser(kWideBlockPanels, kWideBlockWords / words));
    const int block = sources.size() == 1 ? last : shared;
    for (int from = first; from < last;) {
      const int lane = from % kRows;
      const int whole = lane == 0 ? std::min(block, (last - from) / kRows) : 0;
      const int count = whole > 0 ? whole * kRows : std::min(last - from, kRows - lane);
      const double* panels = &words_[from / kRows * panel_size_];
      double* to = out + from;
      for (const int source : sources) {
        double part[kRows];
        const bool settled = owner_.measure(owner_.rows_.row(source), panels, std::max(whole, 1),
                                            whole > 0 ? to : part);
        if (whole == 0) std::copy_n(part + lane, count, to);
        if (!settled) settle(source, from, count, to);
        to += stride;
      }
      from += count;
    }
  }

 private:
  // The last panel is made up with copies of the last row.
  [[gnu::noinline]] void pack(std::size_t panel) {
    const int words = owner_.rows_.d;
    for (std::size_t lane = 0; lane < kPanelRows; lane += 2) {
      const std::size_t t = panel * kPanelRows + lane;
      const double* a = owner_.rows_.row(rows_[std::min(t, rows_.size() - 1)]);
      const double* b = owner_.rows_.row(rows_[std::min(t + 1, rows_.size() - 1)]);
      double* to = &words_[panel * panel_size_ + lane];
      for (int k = 0; k < words; ++k, to += kPanelRows) store(to, Doubles{a[k], b[k]});
    }
  }

  void settle(int source, int from, int count, double* distances) const {
    for (int t = 0; t < count; ++t) {
      if (distances[t] < kInfinity) continue;
      const int row = rows_[from + t];
      distances[t] = row == source ? 0 : owner_.settle(source, row);
    }
  }

  const PanelProximity& owner_;
  std::vector<int> rows_;
  std::size_t panel_size_;
  std::unique_ptr<double[]> words_;
};

std::unique_ptr<Targets> PanelProximity::targets(std::span<const int> rows) const {
  return std::make_unique<Panels>(*this, rows);
}

std::vector<int> PanelProximity::first_copies() const { return farlink::first_copies(rows_); }

void PanelProximity::allocate(int n, int words) {
  rows_ = {n, words, std::vector<double>(static_cast<std::size_t>(n) * words)};
}

}  // namespace farlink
