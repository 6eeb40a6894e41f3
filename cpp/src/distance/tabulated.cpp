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
        n_(points_.n + (kTile - points_.n % kTile) % kTile),
        matrix_(new double[n_ * n_]),
        panels_(n_ * points_.d),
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

  [[nodiscard]] const double* row(std::size_t i) const {
    return points_.row(std::min(static_cast<int>(i), points_.n - 1));
  }

  // The origin is a median of three rows: amid the data, and whole where the data are.
  [[gnu::noinline]] void pack(std::size_t i) {
    double* lane = &panels_[(i - i % kTile) * points_.d + i % kTile];
    for (int k = 0; k < points_.d; ++k, lane += kTile) {
      const double a = points_.row(0)[k];
      const double b = points_.row(points_.n / 2)[k];
      const double c = points_.row(points_.n - 1)[k];
      *lane = row(i)[k] - greater(lesser(a, b), lesser(greater(a, b), c));
      lengths_[i] += *lane * *lane;
    }
  }

  [[gnu::noinline]] void fill_tile(std::size_t top, std::size_t left) {
    double products[kTile * kTile];
    multiply(&panels_[top * points_.d], &panels_[left * points_.d], points_.d, products);
    for (std::size_t i = top; i < top + kTile; i += 2) {
      for (std::size_t j = left; j < left + kTile; j += 2) {
        const double* product = &products[(i - top) * kTile + j - left];
        const Doubles upper = distances(i, j, load(product));
        const Doubles lower = distances(i + 1, j, load(product + kTile));
        store(&matrix_[i * n_ + j], upper);
        store(&matrix_[(i + 1) * n_ + j], lower);
        store(&matrix_[j * n_ + i], Doubles{upper[0], lower[0]});
        store(&matrix_[(j + 1) * n_ + i], Doubles{upper[1], lower[1]});
      }
    }
  }

  // From row i to rows j and j + 1.
  [[nodiscard, gnu::always_inline]] Doubles distances(std::size_t i, std::size_t j,
                                                      Doubles products) const {
    const Doubles lengths = lengths_[i] + load(&lengths_[j]);
    Doubles squares = lengths - 2 * products;
    if (const auto unsure = squares < lengths * kLeastShare; any(unsure)) [[unlikely]] {
      squares = unsure ? squares_from(row(i), row(j), row(j + 1), points_.d) : squares;
    }
    return source_.from_squares(squares);
  }

  const Proximity& source_;
  const Observations& points_;
  std::size_t n_;  // whole tiles, made up with copies of the last row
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
