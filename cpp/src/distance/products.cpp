#include "distance/products.hpp"

#include <algorithm>
#include <numeric>

#include "distance/squares.hpp"

namespace farlink {
namespace {

constexpr int kPanel = 4;  // a panel holds this many rows, column by column

// A square this small beside the two squared lengths has lost too many digits to cancellation.
constexpr double kLeastShare = 1.0 / 1024;

// The origin is a median of three rows: amid the data, and whole where the data are.
std::vector<double> origin_of(const Observations& points) {
  std::vector<double> origin(points.d);
  for (int k = 0; k < points.d; ++k) {
    const double a = points.row(0)[k];
    const double b = points.row(points.n / 2)[k];
    const double c = points.row(points.n - 1)[k];
    origin[k] = std::isnan(a) ? 0 : greater(lesser(a, b), lesser(greater(a, b), c));
  }
  return origin;
}

// The few columns, such as timestamps, that hold so much of the spread that their products would
// cancel the digits of the rest.
std::vector<int> dominant_columns(const Observations& points, const double* origin) {
  constexpr int kSample = 16;
  constexpr double kLeastDominantShare = 1.0 / 8;
  constexpr int kColumnsPerDominant = 16;
  std::vector<double> spreads(points.d);
  for (int i = 0; i < points.n; i += points.n / kSample + 1) {
    for (int k = 0; k < points.d; ++k) {
      const double offset = points.row(i)[k] - origin[k];
      spreads[k] += greater(0.0, offset * offset);
    }
  }
  std::vector<int> columns;
  while (std::ssize(columns) < points.d / kColumnsPerDominant) {
    const auto widest = std::ranges::max_element(spreads);
    if (*widest <= kLeastDominantShare * std::accumulate(spreads.begin(), spreads.end(), 0.0))
      break;
    *widest = 0;
    columns.push_back(static_cast<int>(widest - spreads.begin()));
  }
  return columns;
}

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
    const std::vector<double> origin = origin_of(points_);
    dominant_ = dominant_columns(points_, origin.data());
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
    for (std::ptrdiff_t k = 0; k < points_.d; ++k) to[k * kPanel] = from[k] - origin[k];
    for (const std::ptrdiff_t k : dominant_) to[k * kPanel] = 0;
    double length = 0;
    for (std::ptrdiff_t k = 0; k < points_.d; ++k) length += to[k * kPanel] * to[k * kPanel];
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
      for (const int k : dominant_) {
        const Doubles gaps = row(source)[k] - Doubles{row(t)[k], row(t + 1)[k]};
        squares += gaps * gaps;
      }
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
  std::vector<int> dominant_;    // the columns that are subtracted, and are 0 in the panels
};

}  // namespace

std::unique_ptr<Targets> product_targets(const Proximity& proximity, std::span<const int> rows) {
  return std::make_unique<Products>(proximity, rows);
}

}  // namespace farlink
