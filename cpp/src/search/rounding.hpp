#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "distance/proximity.hpp"
#include "simd.hpp"

// Points rounded to 16-bit integers. Their squared distances, the rough squares, come eight times
// as fast as the exact ones. docs/algorithms.md derives the margin between the two.
namespace farlink {

// How far rough squares can be from true ones, in the pairs of some points with any others.
struct Margin {
  double relative;  // of a distance
  double absolute;  // of a distance
  double noise;     // of a square

  // A pair whose rough square is above this is strictly farther apart than one with `rough`.
  [[nodiscard]] double surely_above(double rough) const;
  // A pair whose rough square is below this is no farther apart than one with `rough`.
  [[nodiscard]] double surely_below(double rough) const;

  // A rough square is at most stretch × the true one + slack, since for any t,
  // (a + b)² ≤ (1 + 1 / t) a² + (1 + t) b².
  static constexpr double kTangent = 512;
  [[nodiscard]] double stretch() const {
    return (1 + relative) * (1 + relative) * (1.00001 + 1 / kTangent);
  }
  [[nodiscard]] double slack() const { return (2 + kTangent) * absolute * absolute + 1.01 * noise; }
};

// Each point is rounded in a unit of its own, so a far one spoils only its own pairs. A rounded
// point is that unit and its squared length, as floats, and then its columns, two to a word.
class Rounding {
 public:
  static constexpr std::ptrdiff_t kHeadWords = 2;
  // The products of this many words add up within 31 bits.
  static constexpr std::ptrdiff_t kChunkWords = 64;

  explicit Rounding(const Proximity& proximity);

  [[nodiscard]] std::ptrdiff_t words() const { return kHeadWords + (std::ssize(origin_) + 1) / 2; }
  // What a distance of 1 comes to. Rough squares and margins are in these terms.
  [[nodiscard]] double scale() const { return scale_; }

  // Writes the words `step` apart.
  void round(const double* point, std::int32_t* out, std::ptrdiff_t step);

  // For points up to this rounded squared length. It holds for those that are rounded so far.
  [[nodiscard]] Margin margin(float square) const;

 private:
  std::vector<double> origin_;
  std::vector<double> offsets_;  // of the point in hand, to an even number of columns
  double scale_ = 1;
  double least_error_;
  double worst_error_ = 0;  // the square of a point's move, over its squared length
};

// The rough squares from kSources points to 4 × kVectors others. Each side interleaves the words
// of its points, and out[s * kVectors + v] is for source s.
template <std::ptrdiff_t kSources, std::ptrdiff_t kVectors>
[[gnu::always_inline]] inline void rough_squares(const std::int32_t* sources,
                                                 const std::int32_t* targets, std::ptrdiff_t words,
                                                 Floats (&out)[kSources * kVectors]) {
  constexpr std::ptrdiff_t kSums = kSources * kVectors;
  constexpr std::ptrdiff_t kLanes = 4 * kVectors;
  const std::int32_t* source = sources + Rounding::kHeadWords * kSources;
  const std::int32_t* target = targets + Rounding::kHeadWords * kLanes;
  const auto multiply = [&](const std::int32_t* end, auto take) __attribute__((always_inline)) {
    Ints sums[kSums]{};
    do {
#pragma GCC unroll 8
      for (std::ptrdiff_t at = 0; at < kSums; ++at) {
        sums[at] +=
            dot(load<Shorts>(target + at % kVectors * 4), (Shorts)splat(source[at / kVectors]));
      }
      target += kLanes;
    } while ((source += kSources) != end);
#pragma GCC unroll 8
    for (std::ptrdiff_t at = 0; at < kSums; ++at)
      take(at, __builtin_convertvector(sums[at], Floats));
  };
  const std::int32_t* const end = sources + words * kSources;
  const auto chunk_end = [&] {
    return source + std::min(end - source, Rounding::kChunkWords * kSources);
  };
  multiply(chunk_end(), [&](std::ptrdiff_t at, Floats sum) { out[at] = sum; });
  while (source != end) [[unlikely]] {
      multiply(chunk_end(), [&](std::ptrdiff_t at, Floats sum) { out[at] += sum; });
    }
#pragma GCC unroll 8
  for (std::ptrdiff_t at = 0; at < kSums; ++at) {
    const std::int32_t* one = sources + at / kVectors;
    const std::int32_t* others = targets + at % kVectors * 4;
    out[at] = load<Floats>(others + kLanes) + (Floats)splat(one[kSources]) -
              out[at] * (load<Floats>(others) * (Floats)splat(one[0]));
  }
}

}  // namespace farlink
