#include "distance/tabulated.hpp"

#include <algorithm>

#include "distance/pick.hpp"
#include "distance/squares.hpp"

namespace farlink {
namespace {

constexpr int kTile = 4;    // a panel holds this many rows, column by column
constexpr int kBatch = 32;  // rows that take turns on each panel while it is in the cache

// A square this small beside the two squared lengths has lost too many digits to cancellation.
constexpr double kLeastShare = 1.0 / 1024;

[[gnu::noinline]] void multiply(const double* a, const double* b, int d, double* products) {
  Doubles sums[kTile][2]{};
  for (; d > 0; --d, a += kTile, b += kTile) {
    const Doubles low = load(b);
    const Doubles high = load(b + 2);
#pragma GCC unroll 4
    for (int i = 0; i < kTile; ++i) {
      sums[i][0] += a[i] * low;
      sums[i][1] += a[i] * high;
    }
  }
#pragma GCC unroll 4
  for (const auto& sum : sums) {
    store(products, sum[0]);
    store(products + 2, sum[1]);
    products += kTile;
  }
}

class Tabulated final : public Proximity {
 public:
  Tabulated(const Proximity& source, const Progress& progress)
      : source_(source),
        points_(*source.points()),
        n_(points_.n),
        matrix_(new double[n_ * n_]),
        panels_((n_ + kTile) * points_.d),
        lengths_(n_) {
    for (std::size_t i = 0; i < n_; ++i) pack(i);
    for (std::size_t first = 0; first < n_; first += kBatch) {
      for (std::size_t j = first; j < n_; j += kTile) {
        for (std::size_t i = first; i < first + kBatch && i <= j; i += kTile) fill_tile(i, j);
      }
      const double left = 1 - static_cast<double>(first) / points_.n;
      progress(1 - left * left);
    }
  }

  [[nodiscard]] int size() const override { return points_.n; }
  [[nodiscard]] std::unique_ptr<Targets> targets(std::span<const int> rows) const override;
  void gather(int i, std::span<const int> rows, double* out) const override {
    pick(&matrix_[i * n_], rows, out);
  }

 private:
  class Columns;

  // The origin is a median of three rows: amid the data, and whole where the data are.
  [[gnu::noinline]] void pack(std::size_t i) {
    double* lane = &panels_[(i - i % kTile) * points_.d + i % kTile];
    for (int k = 0; k < points_.d; ++k, lane += kTile) {
      const double a = points_.row(0)[k];
      const double b = points_.row(points_.n / 2)[k];
      const double c = points_.row(points_.n - 1)[k];
      *lane = points_.row(i)[k] - greater(lesser(a, b), lesser(greater(a, b), c));
      lengths_[i] += *lane * *lane;
    }
  }

  [[gnu::noinline]] void fill_tile(std::size_t top, std::size_t left) {
    double products[kTile * kTile];
    multiply(&panels_[top * points_.d], &panels_[left * points_.d], points_.d, products);
    for (std::size_t i = top; i < std::min(top + kTile, n_); ++i) {
      for (std::size_t j = std::max(i, left); j < std::min(left + kTile, n_); ++j) {
        const double lengths = lengths_[i] + lengths_[j];
        double square = lengths - 2 * products[(i - top) * kTile + j - left];
        if (square < lengths * kLeastShare) {
          square = squares_from(points_.row(i), points_.row(j), points_.row(j), points_.d)[0];
        }
        matrix_[i * n_ + j] = matrix_[j * n_ + i] = source_.from_squared(square);
      }
    }
  }

  const Proximity& source_;
  const Observations& points_;
  std::size_t n_;
  std::unique_ptr<double[]> matrix_;
  std::vector<double> panels_;
  std::vector<double> lengths_;  // squared
};

class Tabulated::Columns final : public Targets {
 public:
  Columns(const Tabulated& owner, std::span<const int> rows)
      : owner_(owner), rows_(rows.begin(), rows.end()) {}

  void distances(std::span<const int> sources, int first, int last, double* out,
                 std::size_t stride) const override {
    for (std::size_t s = 0; s < sources.size(); ++s) {
      owner_.gather(sources[s], std::span(rows_).subspan(first, last - first),
                    out + s * stride + first);
    }
  }

 private:
  const Tabulated& owner_;
  std::vector<int> rows_;
};

std::unique_ptr<Targets> Tabulated::targets(std::span<const int> rows) const {
  return std::make_unique<Columns>(*this, rows);
}

}  // namespace

std::unique_ptr<Proximity> tabulated(const Proximity& source, const Progress& progress) {
  return std::make_unique<Tabulated>(source, progress);
}

}  // namespace farlink
