#include "search/rounded_scan.hpp"

#include <bit>
#include <cmath>

#include "simd.hpp"

namespace farlink {
namespace {

constexpr int kWidth = BoxTree::kWidth;
constexpr int kVectors = kWidth / 4;

// No centre is longer than this, so twice a coordinate fits in 16 bits. An outlier is drawn in to
// this length, which takes it no farther from any other centre.
constexpr double kLongest = 16'000;

// Rounding adds at most √d to a distance a, and (a + √d)² ≤ (1 + 1 / t) a² + (1 + t) d for any t.
constexpr double kTangent = 512;

// An entry is in reach if its rounded square is at most base + slope × its weight.
struct Query {
  const std::int32_t* point;  // each pair of columns, times -2
  int pairs;
  std::int32_t square;
  float base;
  float slope;
};

// The first block before `end` that has entries in reach, which it marks in `found`.
[[gnu::noinline]] const std::int32_t* next_block(const Query& shared, const std::int32_t* block,
                                                 const std::int32_t* end, unsigned& found) {
  const Query query = shared;
  while (block != end) {
    Ints squares[kVectors];
#pragma GCC unroll 4
    for (std::ptrdiff_t v = 0; v < kVectors; ++v)
      squares[v] = load<Ints>(block + 4 * v) + query.square;
    const std::int32_t* columns = block + kWidth + kWidth;
    for (int k = 0; k < query.pairs; ++k, columns += kWidth) {
      const auto pair = (Shorts)splat(query.point[k]);
#pragma GCC unroll 4
      for (std::ptrdiff_t v = 0; v < kVectors; ++v)
        squares[v] += dot(load<Shorts>(columns + 4 * v), pair);
    }
    Ints near[kVectors];
#pragma GCC unroll 4
    for (std::ptrdiff_t v = 0; v < kVectors; ++v) {
      near[v] = __builtin_convertvector(squares[v], Floats) <=
                query.base + query.slope * load<Floats>(block + kWidth + 4 * v);
    }
    if (any(near[0] | near[1] | near[2] | near[3])) {
      found = lanes(near[0]) | lanes(near[1]) << 4 | lanes(near[2]) << 8 | lanes(near[3]) << 12;
      break;
    }
    block = columns;
  }
  return block;
}

}  // namespace

RoundedScan::RoundedScan(const float* entries, int d, std::span<const int> order)
    : d_(d),
      block_size_(static_cast<std::size_t>(2 + (d + 1) / 2) * kWidth),
      values_((order.size() + kWidth - 1) / kWidth * block_size_),
      point_((d + 1) / 2) {
  const int count = static_cast<int>(order.size());
  const auto entry = [&](int index) { return entries + static_cast<std::size_t>(index) * (d + 1); };
  // The second longest of a sample is seldom an outlier.
  double longest = 0;
  double second = 1e-10;
  for (int index = 0; index < count; index += count / 64 + 1) {
    const double next = length(entry(index));
    second = greater(second, lesser(longest, next));
    longest = greater(longest, next);
  }
  scale_ = kLongest / (2 * second);
  for (int slot = 0; slot < blocks() * kWidth; ++slot) {
    if (slot < count) move(slot, entry(order[slot]));
    set_variance(slot, slot < count ? entry(order[slot])[d] : INFINITY);
  }
}

void RoundedScan::set_variance(int slot, float variance) {
  const float weight = variance == INFINITY ? NAN : 1 / greater(variance, 1.0F);
  lane(slot)[kWidth] = std::bit_cast<std::int32_t>(weight);
}

void RoundedScan::move(int slot, const float* centre) {
  const double scale = lesser(scale_, kLongest / length(centre));
  std::int32_t* square = lane(slot);
  std::int32_t* pair = square + kWidth;
  *square = 0;
  for (int k = 0; k < d_; k += 2) {
    const auto low = static_cast<std::int32_t>(std::nearbyint(centre[k] * scale));
    const auto high =
        k + 1 < d_ ? static_cast<std::int32_t>(std::nearbyint(centre[k + 1] * scale)) : 0;
    *(pair += kWidth) = high << 16 | (low & 0xffff);
    *square += low * low + high * high;
  }
}

void RoundedScan::search(int home, float reach, BoxTree::Visitor& visitor, float size,
                         bool later_only) {
  const std::int32_t* own = lane(home);
  Query query{point_.data(), static_cast<int>(point_.size()), *own};
  own += kWidth;
  for (std::int32_t& pair : point_) pair = ((Ints)((Shorts)splat(*(own += kWidth)) * -2))[0];

  // The neighbours of `home` come first, and are likely to shorten the reach at once.
  const std::int32_t* start = lane(home - home % kWidth);
  const std::int32_t* block = start;
  const std::int32_t* const first = values_.data();
  for (const std::int32_t* end : {first + values_.size(), later_only ? first : start}) {
    for (unsigned visited = 0;;) {
      const double square = lesser(reach * scale_ * scale_ * (1.00001 + 1 / kTangent), 1e30);
      query.slope = static_cast<float>(size == 0 ? square : square / 2);
      query.base = static_cast<float>((2 + kTangent) * d_ + (size == 0 ? 0 : square / 2 / size));
      unsigned found = 0;
      const std::int32_t* next = next_block(query, block, end, found);
      if (next == end) break;
      if (next != block) visited = 0;
      block = next;
      // One visit may put the block's other entries out of reach, so it is measured again.
      found &= ~visited;
      if (found != 0) {
        const int slot =
            static_cast<int>((block - first) / block_size_) * kWidth + std::countr_zero(found);
        if (slot != home) reach = visitor.visit(slot);
        visited = found ^ (found - 1);
      }
      if ((found & ~visited) == 0) {
        block += block_size_;
        visited = 0;
      }
    }
    block = first;
  }
}

std::int32_t* RoundedScan::lane(int slot) {
  return &values_[slot / kWidth * block_size_ + slot % kWidth];
}

double RoundedScan::length(const float* centre) const {
  double square = 0;
  for (int k = 0; k < d_; ++k) square += static_cast<double>(centre[k]) * centre[k];
  return std::sqrt(square);
}

}  // namespace farlink
