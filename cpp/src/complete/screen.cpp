#include "complete/screen.hpp"

#include <algorithm>
#include <cmath>

#include "distance/origin.hpp"
#include "distance/squares.hpp"

namespace farlink {
namespace {

// No row is longer than this, so that half the squared distance of two fits in 31 bits.
constexpr double kLongest = 32'700;

// Sources take turns on about this many words of targets, which stay in the first-level cache.
constexpr std::size_t kBlockWords = 4096;

constexpr int kSources = Screen::kTileSources;
constexpr int kTargets = 8;
constexpr std::size_t kSums = kSources * kTargets / 4;  // vectors of them
constexpr int kTileHead = 4;                            // words, which keeps the layers aligned

// A rounded row is half its squared length, then its columns, two to a word. A layer interleaves
// one row from each of several groups; a small group repeats its last row. A tile is the number of
// its layers, then those layers.
[[gnu::noinline]] void measure_tiles(const std::int32_t* sources, const std::int32_t* tiles,
                                     const std::int32_t* end, std::size_t words, double* out,
                                     std::size_t stride) {
  const std::int32_t* sources_end = sources + kTileHead + sources[0] * words * kSources;
  for (; tiles < end; out += kTargets) {
    Ints most[kSources][2]{};
    int layers = tiles[0];
    for (tiles += kTileHead; layers > 0; --layers, tiles += words * kTargets) {
      for (const std::int32_t* source = sources + kTileHead; source < sources_end;) {
        Ints sums[kSources][2];
#pragma GCC unroll 8
        for (std::size_t at = 0; at < kSums; ++at) {
          sums[at / 2][at % 2] = load<Ints>(tiles + at % 2 * 4) + source[at / 2];
        }
        const std::int32_t* layer_end = source + words * kSources;
        const std::int32_t* target = tiles;
        while ((source += kSources) < layer_end) {
          target += kTargets;
#pragma GCC unroll 8
          for (std::size_t at = 0; at < kSums; ++at) {
            sums[at / 2][at % 2] +=
                dot(load<Shorts>(target + at % 2 * 4), (Shorts)splat(source[at / 2]));
          }
        }
#pragma GCC unroll 8
        for (std::size_t at = 0; at < kSums; ++at) {
          most[at / 2][at % 2] = greater(most[at / 2][at % 2], sums[at / 2][at % 2]);
        }
      }
    }
#pragma GCC unroll 8
    for (std::size_t at = 0; at < kSums; ++at) {
      store_as_doubles(out + at / 2 * stride + at % 2 * 4, most[at / 2][at % 2]);
    }
  }
}

}  // namespace

class Screen::Tiles final : public Targets {
 public:
  Tiles(const Screen& screen, std::span<const int> rows, std::span<const int> starts)
      : screen_(screen), rows_(rows), starts_(starts) {
    const int groups = static_cast<int>(starts.size()) - 1;
    tiles_.reserve((rows.size() + rows.size() / 8 + kTargets) * (screen.words_ + 1));
    for (int first = 0; first < groups; first += kTargets) {
      int members[kTargets];
      for (int lane = 0; lane < kTargets; ++lane)
        members[lane] = std::min(first + lane, groups - 1);
      offsets_.push_back(tiles_.size());
      append_tile(members, screen.negated_, tiles_);
    }
    offsets_.push_back(tiles_.size());
  }

  void distances(std::span<const int> sources, int first, int last, double* out,
                 std::size_t stride) const override {
    std::vector<std::int32_t> packed;
    std::vector<std::size_t> fours;
    for (std::size_t from = 0; from < sources.size(); from += kSources) {
      int members[kSources];
      for (int s = 0; s < kSources; ++s)
        members[s] = sources[std::min(from + s, sources.size() - 1)];
      fours.push_back(packed.size());
      append_tile(members, screen_.rows_, packed);
    }
    const std::size_t end = (last + kTargets - 1) / kTargets;
    for (std::size_t tile = first / kTargets, next = tile; tile < end; tile = next) {
      while (next < end && offsets_[next] < offsets_[tile] + kBlockWords) ++next;
      for (std::size_t four = 0; four < fours.size(); ++four) {
        measure_tiles(&packed[fours[four]], &tiles_[offsets_[tile]], tiles_.data() + offsets_[next],
                      screen_.words_, out + four * kSources * stride + tile * kTargets, stride);
      }
    }
  }

 private:
  [[gnu::noinline]] void append_tile(std::span<const int> groups,
                                     const std::vector<std::int32_t>& table,
                                     std::vector<std::int32_t>& to) const {
    int layers = 0;
    for (const int group : groups) layers = std::max(layers, starts_[group + 1] - starts_[group]);
    const std::size_t words = screen_.words_;
    const std::size_t head = to.size();
    to.resize(head + kTileHead + layers * words * groups.size());
    to[head] = layers;
    for (std::size_t lane = 0; lane < groups.size(); ++lane) {
      std::size_t at = head + kTileHead + lane;
      for (int layer = 0; layer < layers; ++layer) {
        const int member = std::min(starts_[groups[lane]] + layer, starts_[groups[lane] + 1] - 1);
        const std::int32_t* row = &table[rows_[member] * words];
        for (std::size_t k = 0; k < words; ++k, at += groups.size()) to[at] = row[k];
      }
    }
  }

  const Screen& screen_;
  std::span<const int> rows_;
  std::span<const int> starts_;
  std::vector<std::int32_t> tiles_;
  std::vector<std::size_t> offsets_;
};

Screen::Screen(const Proximity& proximity)
    : words_((proximity.points()->d + 3) / 2),
      rows_(words_ * proximity.size()),
      negated_(rows_.size()) {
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
    worst_error = greater(worst_error, round_row(i, points.row(i), origin, scale));
  }
  // Each of two pairs has two rounded ends. The rest covers rounding in the exact distances.
  const double margin = 4 * std::sqrt(worst_error) + 0.01 +
                        scale * std::sqrt(proximity.squared_resolution() + kLeastSureSquare);
  margin_ = margin * std::sqrt(0.5);
}

// Returns the squared distance by which the row has moved.
[[gnu::noinline]] double Screen::round_row(int i, const double* row, std::span<const double> origin,
                                           double scale) {
  Doubles error{};
  Doubles square{};
  for (std::size_t k = 0, at = i * words_ + 1; k < origin.size(); k += 2, ++at) {
    const Doubles exact = (k + 1 < origin.size() ? load(row + k) - load(&origin[k])
                                                 : Doubles{row[k] - origin[k], 0}) *
                          scale;
    const Doubles shifted = exact + kRoundingShift;
    const Doubles rounded = shifted - kRoundingShift;
    error += (exact - rounded) * (exact - rounded);
    square += rounded * rounded;
    const Shorts pair = __builtin_shufflevector((Shorts)shifted, Shorts{}, 0, 4, 8, 8, 8, 8, 8, 8);
    rows_[at] = ((Ints)pair)[0];
    negated_[at] = ((Ints)-pair)[0];
  }
  rows_[i * words_] = negated_[i * words_] =
      static_cast<std::int32_t>(square[0] + square[1] + 1) / 2;
  return error[0] + error[1];
}

std::unique_ptr<Targets> Screen::targets(std::span<const int> rows,
                                         std::span<const int> starts) const {
  return std::make_unique<Tiles>(*this, rows, starts);
}

double Screen::surely_above(double rough) const {
  const double root = std::sqrt(rough) + margin_;
  return root * root + 1;
}

double Screen::surely_below(double rough) const {
  const double root = greater(std::sqrt(greater(rough - 1, 0.0)) - margin_, 0.0);
  return root * root;
}

}  // namespace farlink
