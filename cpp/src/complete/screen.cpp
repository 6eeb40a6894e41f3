#include "complete/screen.hpp"

#include <algorithm>
#include <cmath>

#include "distance/origin.hpp"
#include "distance/squares.hpp"

namespace farlink {
namespace {

// No row is longer than this, so that the squared distance of two fits in 31 bits.
constexpr double kLongest = 23'100;

// A tile's sources take turns on this many bytes of targets, which stay in the first-level cache.
constexpr int kBlockBytes = 16'384;

struct Sources {
  const std::int16_t* rows[Screen::kTileSources];
  std::int32_t squares[Screen::kTileSources];
};

Shorts both_columns(const std::int16_t* pair) {
  std::int32_t bits = 0;
  std::memcpy(&bits, pair, sizeof bits);
  return (Shorts)splat(bits);
}

// A tile is its targets' squared lengths, then each pair of their columns.
[[gnu::noinline]] void measure_tiles(const Sources& sources, const std::int32_t* tiles, int count,
                                     std::size_t width, double* out, std::size_t stride) {
  for (; count > 0; --count, out += Screen::kTileTargets) {
    const std::int32_t* squares = tiles;
    tiles += Screen::kTileTargets;
    Ints products[Screen::kTileSources][2]{};
    for (std::size_t k = 0; k < 2 * width; k += 2, tiles += Screen::kTileTargets) {
      const auto low = load<Shorts>(tiles);
      const auto high = load<Shorts>(tiles + 4);
#pragma GCC unroll 4
      for (int s = 0; s < Screen::kTileSources; ++s) {
        const Shorts source = both_columns(sources.rows[s] + k);
        products[s][0] += dot(low, source);
        products[s][1] += dot(high, source);
      }
    }
#pragma GCC unroll 8
    for (std::size_t at = 0; at < std::size_t{2} * Screen::kTileSources; ++at) {
      const std::size_t s = at / 2;
      const std::size_t first = at % 2 * 4;
      const Ints product = products[s][at % 2];
      store_as_doubles(out + s * stride + first,
                       load<Ints>(squares + first) + sources.squares[s] - product - product);
    }
  }
}

}  // namespace

class Screen::Tiles final : public Targets {
 public:
  Tiles(const Screen& screen, std::span<const int> rows)
      : screen_(screen),
        tile_size_((screen.width_ + 1) * kTileTargets),
        values_((rows.size() + kTileTargets - 1) / kTileTargets * tile_size_) {
    for (std::size_t t = 0; t < rows.size(); ++t) {
      std::int32_t* lane = &values_[t / kTileTargets * tile_size_ + t % kTileTargets];
      *lane = screen.squares_[rows[t]];
      const std::int16_t* row = &screen.values_[2 * screen.width_ * rows[t]];
      for (std::size_t k = 0; k < screen.width_; ++k) {
        std::memcpy(lane += kTileTargets, row + 2 * k, sizeof *lane);
      }
    }
  }

  void distances(std::span<const int> sources, int first, int last, double* out,
                 std::size_t stride) const override {
    const int block = kBlockBytes / static_cast<int>(tile_size_ * sizeof(std::int32_t)) + 1;
    const int end = (last + kTileTargets - 1) / kTileTargets;
    for (int tile = first / kTileTargets; tile < end; tile += block) {
      for (std::size_t from = 0; from < sources.size(); from += kTileSources) {
        Sources four{};
        for (std::size_t s = 0; s < kTileSources; ++s) {
          const int row = sources[std::min(from + s, sources.size() - 1)];
          four.rows[s] = &screen_.values_[2 * screen_.width_ * row];
          four.squares[s] = screen_.squares_[row];
        }
        measure_tiles(four, &values_[tile * tile_size_], std::min(block, end - tile),
                      screen_.width_, out + from * stride + std::ptrdiff_t{tile} * kTileTargets,
                      stride);
      }
    }
  }

 private:
  const Screen& screen_;
  std::size_t tile_size_;
  std::vector<std::int32_t> values_;
};

Screen::Screen(const Proximity& proximity)
    : width_((proximity.points()->d + 1) / 2),
      values_(2 * width_ * proximity.size()),
      squares_(proximity.size()) {
  const Observations& points = *proximity.points();
  const std::vector<double> origin = central_origin(points);
  Doubles longest = splat(1e-200);
  for (int i = 0; i < points.n; i += 2) {
    const double* next = points.row(std::min(i + 1, points.n - 1));
    longest = greater(longest, squares_from(origin.data(), points.row(i), next, points.d));
  }
  const double scale =
      (kLongest - std::sqrt(points.d)) / std::sqrt(greater(longest[0], longest[1]));

  double worst_error = 0;
  for (int i = 0; i < points.n; ++i) {
    double error = 0;
    std::int32_t square = 0;
    const double* row = points.row(i);
    std::int16_t* rounded_row = &values_[2 * width_ * i];
    for (int k = 0; k < points.d; ++k) {
      const double exact = (row[k] - origin[k]) * scale;
      const double rounded = std::nearbyint(exact);
      error += (exact - rounded) * (exact - rounded);
      rounded_row[k] = static_cast<std::int16_t>(rounded);
      square += rounded_row[k] * rounded_row[k];
    }
    squares_[i] = square;
    worst_error = greater(worst_error, error);
  }
  // Each of two pairs has two rounded ends. The rest covers rounding in the exact distances.
  margin_ = 4 * std::sqrt(worst_error) + 0.01 +
            scale * std::sqrt(proximity.squared_resolution() + kLeastSureSquare);
}

std::unique_ptr<Targets> Screen::targets(std::span<const int> rows) const {
  return std::make_unique<Tiles>(*this, rows);
}

double Screen::surely_above(double rough) const {
  const double distance = std::sqrt(rough) + margin_;
  return distance * distance;
}

double Screen::surely_below(double rough) const {
  const double distance = greater(std::sqrt(rough) - margin_, 0.0);
  return distance * distance;
}

}  // namespace farlink
