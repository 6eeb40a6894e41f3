#include "distance/mirrored.hpp"

#include <algorithm>

#include "distance/pick.hpp"

namespace farlink {
namespace {

constexpr int kBatch = 32;

// The copy is made once earlier entries have passed this share of those read, by this many rows.
constexpr double kMostScatteredShare = 0.15;
constexpr double kPatientRows = 8;

class Mirrored final : public Proximity {
 public:
  explicit Mirrored(const Proximity& source)
      : source_(source),
        n_(source.size()),
        later_(source.all_targets()),
        batch_(static_cast<std::size_t>(kBatch) * n_) {}

  [[nodiscard]] int size() const override { return n_; }
  [[nodiscard]] std::unique_ptr<Targets> targets(std::span<const int> rows) const override;
  void gather(int i, std::span<const int> rows, double* out) const override {
    source_.gather(i, rows, out);
  }

 private:
  class Rising;

  void read_earlier(int row, std::span<const int> others, std::size_t width, double* out) const {
    if (!earlier_) {
      debt_ = greater(debt_ + std::ssize(others) - kMostScatteredShare * static_cast<double>(width),
                      0.0);
      if (debt_ < kPatientRows * n_) return source_.gather(row, others, out);
      earlier_.reset(new double[pair_count(n_)]);
      for (int first = 0; first < n_; first += kBatch) mirror(first, std::min(kBatch, n_ - first));
    }
    pick(earlier_.get() + pair_count(row), others, out);
  }

  [[gnu::noinline]] void mirror(int first, int count) const {
    for (int s = 0; s < count; ++s) {
      later_->distances(first + s, first + s + 1, n_, &batch_[static_cast<std::size_t>(s) * n_]);
    }
    for (int row = first + 1; row < n_; ++row) {
      double* to = &earlier_[pair_count(row) + first];
      const double* from = &batch_[row];
      for (int s = std::min(count, row - first); s > 0; --s, from += n_) *to++ = *from;
    }
  }

  const Proximity& source_;
  int n_;
  std::unique_ptr<Targets> later_;
  mutable double debt_ = 0;
  mutable std::unique_ptr<double[]> earlier_;
  mutable std::vector<double> batch_;
};

class Mirrored::Rising final : public Targets {
 public:
  Rising(const Mirrored& owner, std::span<const int> rows)
      : owner_(owner), rows_(rows.begin(), rows.end()) {}

  void distances(std::span<const int> sources, int first, int last, double* out,
                 std::size_t stride) const override {
    const auto rows = std::span(rows_).subspan(first, last - first);
    out += first;
    for (const int source : sources) {
      const std::size_t before = std::ranges::lower_bound(rows, source) - rows.begin();
      if (before > 0) owner_.read_earlier(source, rows.first(before), rows.size(), out);
      // While no row is left out, the later ones can go straight to their places.
      const bool whole = last == owner_.n_ && first <= source + 1;
      double* later = whole ? out - first : owner_.batch_.data();
      if (first <= source || !whole) later[source] = 0;
      owner_.later_->distances(source, source + 1, owner_.n_, later);
      if (!whole) pick(later, rows.subspan(before), out + before);
      out += stride;
    }
  }

 private:
  const Mirrored& owner_;
  std::vector<int> rows_;
};

std::unique_ptr<Targets> Mirrored::targets(std::span<const int> rows) const {
  if (!std::ranges::is_sorted(rows)) return source_.targets(rows);
  return std::make_unique<Rising>(*this, rows);
}

}  // namespace

std::unique_ptr<Proximity> mirrored(const Proximity& source) {
  return std::make_unique<Mirrored>(source);
}

}  // namespace farlink
