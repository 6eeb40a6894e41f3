#include "distance/products.hpp"

#include <algorithm>

#include "distance/squares.hpp"

namespace farlink {
namespace {

constexpr int kPanel = 4;  // a panel holds this many rows, column by column

// A square this small beside the two squared lengths has lost too many digits to cancellation.
constexpr double kLeastShare = 1.0 / 1024;

// Of four rows, each a lane of some panel, with the four rows of another.
[[gnu::noinline]] void multiply(const double* const* lanes, const double* panel, std::size_t size,
                                Doubles* products) {
  const double* const rows[kPanel]{lanes[0], lanes[1], lanes[2], lanes[3]};
  Doubles sums[kPanel][2]{};
  for (std::size_t at = 0; at < size; at += kPanel) {
    const Doubles low = load(panel + at);
    const Doubles high = load(panel + at + 2);
#pragma GCC unroll 4
    for (int i = 0; i < kPanel; ++i) {
      sums[i][0] += rows[i][at] * low;
      sums[i][1] += rows[i][at] * high;
    }
  }
#pragma GCC unroll 4
  for (const auto& sum : sums) {
    *products++ = sum[0];
    *products++ = sum[1];
  }
}

class Products final : public Targets {
 public:
  Products(const Proximity& proximity, std::span<const int> rows)
      : proximity_(proximity), points_(*proximity.table()), rows_(rows.begin(), rows.end()) {
    rows_.resize((rows.size() + kPanel - 1) / kPanel * kPanel, rows.back());
    panels_ = std::unique_ptr<double[]>(new double[rows_.size() * points_.d]);
    lengths_ = std::vector<double>(rows_.size());
    // The origin is a median of three rows: amid the data, and whole where the data are.
    std::vector<double> origin(points_.d);
    for (int k = 0; k < points_.d; ++k) {
      const double a = points_.row(0)[k];
      const double b = points_.row(points_.n / 2)[k];
      const double c = points_.row(points_.n - 1)[k];
      origin[k] = std::isnan(a) ? 0 : greater(lesser(a, b), lesser(greater(a, b), c));
    }
    for (std::size_t t = 0; t < rows_.size(); ++t) pack(t, origin.data());
  }

  void distances(std::span<const int> sources, int first, int last, double* out,
                 std::size_t stride) const override {
    for (int t = first - first % kPanel; t < last; t += kPanel) {
      for (std::size_t s = 0; s < sources.size(); s += kPanel) {
        fill(sources.subspan(s, std::min<std::size_t>(kPanel, sources.size() - s)), t,
             out + s * stride + t, stride);
      }
    }
  }

 private:
  [[nodiscard]] const double* row(std::size_t t) const { return points_.row(rows_[t]); }
  [[nodiscard]] double* lane(std::size_t t) const {
    return &panels_[(t - t % kPanel) * points_.d + t % kPanel];
  }

  [[gnu::noinline]] void pack(std::size_t t, const double* origin) {
    const double* from = row(t);
    double* to = lane(t);
    double length = 0;
    for (std::ptrdiff_t k = 0; k < points_.d; ++k) {
      const double x = to[k * kPanel] = from[k] - origin[k];
      length += x * x;
    }
    lengths_[t] = length;
  }

  [[gnu::noinline]] void fill(std::span<const int> sources, int first, double* out,
                              std::size_t stride) const {
    const double* lanes[kPanel];
    for (std::size_t s = 0; s < kPanel; ++s)
      lanes[s] = lane(sources[std::min(s, sources.size() - 1)]);
    Doubles products[2 * kPanel];
    multiply(lanes, lane(first), std::size_t{kPanel} * points_.d, products);
    for (std::size_t at = 0; at < 2 * sources.size(); ++at) {
      const int source = sources[at / 2];
      const std::size_t t = first + at % 2 * 2;
      const Doubles lengths = lengths_[source] + load(&lengths_[t]);
      Doubles squares = lengths - 2 * products[at];
      if (const auto unsure = squares < lengths * kLeastShare; any(unsure)) [[unlikely]] {
        squares = unsure ? squares_from(row(source), row(t), row(t + 1), points_.d) : squares;
      }
      store(out + at / 2 * stride + at % 2 * 2, proximity_.from_squares(squares));
    }
  }

  const Proximity& proximity_;
  const Observations& points_;
  std::vector<int> rows_;  // whole panels, made up with copies of the last
  std::unique_ptr<double[]> panels_;
  std::vector<double> lengths_;  // squared
};

}  // namespace

std::unique_ptr<Targets> product_targets(const Proximity& proximity, std::span<const int> rows) {
  return std::make_unique<Products>(proximity, rows);
}

}  // namespace farlink
