#include "search/rounding.hpp"

#include <bit>
#include <cmath>
#include <numbers>

#include "distance/origin.hpp"
#include "distance/squares.hpp"
#include "sort.hpp"

namespace farlink {
namespace {

constexpr double kLargestColumn = 32'760;
constexpr double kLongestChunk = 46'300;  // its square is under 2³¹, with room for rounding

// Squares of lengths between these fit a float. A shorter point, or one with a gap, becomes the
// origin. A longer one is drawn in, which takes it no farther from any other.
constexpr double kShortest = 1e-12;
constexpr double kLongest = 1e18;
// Below this, neither a rough square nor a squared length comes from a point that was drawn in.
constexpr double kUnsureSquare = 1e30;
// Below this, a length itself is lost to underflow.
constexpr double kLeastSureLength = 1e-140;

double sum_of(Doubles x) { return x[0] + x[1]; }

}  // namespace

double Margin::surely_above(double rough) const {
  if (rough > kUnsureSquare || noise > kUnsureSquare * 0x1p-24) return kInfinity;
  const double farthest = (std::sqrt(rough + noise) + absolute) / (1 - relative);
  const double rounded = farthest * (1 + relative) + absolute;
  return rounded * rounded + noise;
}

double Margin::surely_below(double rough) const {
  if (surely_above(rough) == kInfinity) return 0;
  const double nearest = (std::sqrt(greater(rough - noise, 0.0)) - absolute) / (1 + relative);
  const double rounded = greater(nearest * (1 - relative) - absolute, 0.0);
  return rounded * rounded - noise;
}

Rounding::Rounding(const Proximity& proximity)
    : origin_(central_origin(*proximity.table())), offsets_((origin_.size() + 1) / 2 * 2) {
  const Observations& points = *proximity.table();
  std::vector<Ranked> sample(std::min(points.n, 15));
  for (std::size_t s = 0; s < sample.size(); ++s) {
    const double* row = points.row(static_cast<int>(s * points.n / sample.size()));
    sample[s] = {rank_of(squares_from(origin_.data(), row, row, points.d)[0]), 0};
  }
  stable_sort_by_rank(sample);
  const double usual = std::bit_cast<double>(sample[sample.size() / 2].rank << 1 >> 1);
  if (usual > kLeastSureSquare) scale_ = 1 / std::sqrt(usual);
  least_error_ =
      2 * kShortest + scale_ * (4 * kLeastSureLength + std::sqrt(proximity.squared_resolution()));
}

[[gnu::noinline]] void Rounding::round(const double* point, std::int32_t* out,
                                       std::ptrdiff_t step) {
  const std::ptrdiff_t d = std::ssize(origin_);
  double* const offsets = offsets_.data();
  const double* const origin = origin_.data();
  Doubles largest{};
  double longest_chunk = 0;
  double square = 0;
  for (std::ptrdiff_t k = 0; k < d;) {
    Doubles chunk{};
    for (const auto end = std::min(d, k + 2 * kChunkWords); k < end; k += 2) {
      const Doubles x =
          k + 1 < d ? load(point + k) - load(origin + k) : Doubles{point[k] - origin[k]};
      store(offsets + k, x);
      largest = greater(largest, magnitude(x));
      chunk += x * x;
    }
    longest_chunk = greater(longest_chunk, sum_of(chunk));
    square += sum_of(chunk);
  }
  const double length = std::sqrt(square);
  const bool vanishes = !(length >= kLeastSureLength && length * scale_ >= kShortest);
  const double scale = lesser(scale_, kLongest / length);
  const double finest = greater(greater(largest[0], largest[1]) / kLargestColumn,
                                std::sqrt(longest_chunk) / kLongestChunk);
  // The product of two units then holds the 2 of -2ab.
  const float unit = vanishes ? 0 : static_cast<float>(finest * scale * std::numbers::sqrt2);
  const double factor = vanishes ? 0 : scale * std::numbers::sqrt2 / unit;

  Doubles error{};
  Doubles rounded_square{};
  std::int32_t* word = out + kHeadWords * step;
  for (std::ptrdiff_t k = 0; k < d; k += 2, word += step) {
    const Doubles exact = load(offsets + k) * factor;
    const Doubles shifted = exact + kRoundingShift;
    const Doubles rounded = shifted - kRoundingShift;
    error += (exact - rounded) * (exact - rounded);
    rounded_square += rounded * rounded;
    *word = ((Ints)__builtin_shufflevector((Shorts)shifted, Shorts{}, 0, 4, 8, 8, 8, 8, 8, 8))[0];
  }
  out[0] = std::bit_cast<std::int32_t>(unit);
  out[step] = std::bit_cast<std::int32_t>(
      vanishes ? 0 : static_cast<float>(sum_of(rounded_square) * unit * unit / 2));
  if (!vanishes) worst_error_ = greater(worst_error_, sum_of(error) / sum_of(rounded_square));
}

Margin Rounding::margin(float square) const {
  const double moved = 1.01 * std::sqrt(worst_error_) + 1e-9;
  const double floats = (8 + 1.0 * words() / kChunkWords) * 0x1p-24;
  return {moved + 2 * floats, 2.02 * moved * std::sqrt(square) + 1.01 * least_error_,
          3.1 * floats * square};
}

}  // namespace farlink
