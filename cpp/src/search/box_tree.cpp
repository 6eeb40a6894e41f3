#include "search/box_tree.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "simd.hpp"

namespace farlink {
namespace {

constexpr int kWidth = BoxTree::kWidth;
constexpr int kVectors = kWidth / 4;

// No comparison with NaN is true, so an empty lane is never in reach and never widens a box.
constexpr float kEmpty = std::numeric_limits<float>::quiet_NaN();

// A block begins with its variances. Each axis then has coordinates, or lows and highs.
int block_size(int level, int d) { return kWidth * (1 + (level == 0 ? d : 2 * d)); }

template <bool kBoxes>
[[gnu::always_inline]] inline void measure(const float* block, const float* point, int d,
                                           Floats (&bounds)[kVectors]) {
#pragma GCC unroll 4
  for (int v = 0; v < kVectors; ++v) bounds[v] = Floats{};
  block += kWidth;
  for (int k = 0; k < d; ++k, block += kBoxes ? 2 * kWidth : kWidth) {
    const Floats x = splat(point[k]);
#pragma GCC unroll 4
    for (std::ptrdiff_t v = 0; v < kVectors; ++v) {
      auto nearest = load<Floats>(block + 4 * v);
      if constexpr (kBoxes) {
        nearest = lesser(greater(nearest, x), load<Floats>(block + kWidth + 4 * v));
      }
      bounds[v] += (nearest - x) * (nearest - x);
    }
  }
}

constexpr auto fold = [](const float* lanes, auto choose) {
  Floats chosen = splat(lanes[0]);
  for (int at = 0; at < kWidth; at += 4) chosen = choose(chosen, load<Floats>(lanes + at));
  return choose(choose(chosen[0], chosen[1]), choose(chosen[2], chosen[3]));
};
constexpr auto least = [](auto a, auto b) { return lesser(a, b); };
constexpr auto most = [](auto a, auto b) { return greater(a, b); };

}  // namespace

BoxTree::BoxTree(const float* entries, int d, std::span<const int> order) : d_(d) {
  int count = static_cast<int>(order.size());
  for (int level = 0; level == 0 || count > 1; ++level) {
    const int blocks = (count + kWidth - 1) / kWidth;
    levels_.emplace_back(static_cast<std::size_t>(blocks) * block_size(level, d), kEmpty);
    for (int i = 0; i < count; ++i) {
      if (level > 0) {
        enclose(level - 1, i);
        continue;
      }
      const float* entry = entries + static_cast<std::size_t>(order[i]) * (d + 1);
      float* lane = block(0, i / kWidth) + i % kWidth;
      *lane = entry[d];
      for (int k = 0; k < d; ++k) *(lane += kWidth) = entry[k];
    }
    count = blocks;
  }
}

float* BoxTree::block(int level, int index) {
  return &levels_[level][static_cast<std::size_t>(index) * block_size(level, d_)];
}

// Writes a block's least variance and its box into its lane of the level above.
void BoxTree::enclose(int level, int index) {
  const float* from = block(level, index);
  float* lane = block(level + 1, index / kWidth) + index % kWidth;
  *lane = fold(from, least);
  for (int k = 0; k < d_; ++k) {
    *(lane += kWidth) = fold(from += kWidth, least);
    *(lane += kWidth) = fold(from += level == 0 ? 0 : kWidth, most);
  }
}

void BoxTree::remove(int slot) { block(0, slot / kWidth)[slot % kWidth] = kEmpty; }

void BoxTree::set_variance(int slot, float variance) {
  for (int level = 0; level < std::ssize(levels_); ++level, slot /= kWidth) {
    float* variances = block(level, slot / kWidth);
    if (std::exchange(variances[slot % kWidth], variance) == variance) return;
    variance = fold(variances, least);
  }
}

void BoxTree::move(int slot, const float* centre) {
  for (int level = 0; level < std::ssize(levels_); ++level, slot /= kWidth) {
    float* lane = block(level, slot / kWidth) + slot % kWidth;
    for (int k = 0; k < d_; ++k) {
      lane += kWidth;
      *lane = level == 0 ? centre[k] : lesser(*lane, centre[k]);
      if (level == 0) continue;
      lane += kWidth;
      *lane = greater(*lane, centre[k]);
    }
  }
}

int BoxTree::search(const float* point, int home, float reach, Visitor& visitor, float size) {
  measured_ = 0;
  size_ = size;
  point_ = point;
  reach_ = reach;
  visitor_ = &visitor;
  for (int level = 0; level < std::ssize(levels_); ++level, home /= kWidth) {
    search_block(level, home / kWidth, home % kWidth);
  }
  return measured_;
}

void BoxTree::search_block(int level, int index, int skipped) {
  ++measured_;
  Floats vectors[kVectors];
  if (level == 0) {
    measure<false>(block(0, index), point_, d_, vectors);
  } else {
    measure<true>(block(level, index), point_, d_, vectors);
  }
  const float* variances = block(level, index);
#pragma GCC unroll 4
  for (std::ptrdiff_t v = 0; v < kVectors; ++v) {
    const auto own = load<Floats>(variances + 4 * v);
    vectors[v] = size_ == 0 ? vectors[v] + own : vectors[v] * (2 * size_ * own / (size_ + own));
  }
  const auto in_reach = [&](float reach) {
    unsigned mask = 0;
#pragma GCC unroll 4
    for (int v = 0; v < kVectors; ++v) mask |= lanes(vectors[v] <= reach) << 4 * v;
    return mask;
  };
  unsigned pending = in_reach(reach_) & ~(1U << skipped);
  if (pending == 0) return;

  // The nearest goes first, since it is the likeliest to put the others out of reach.
  unsigned next = pending;
  if ((pending & (pending - 1)) != 0) {
    Floats least = splat(reach_);
#pragma GCC unroll 4
    for (int v = 0; v < kVectors; ++v) {
      least = Ints{0, 1, 2, 3} + 4 * v == skipped ? least : lesser(least, vectors[v]);
    }
    next &= in_reach(lesser(lesser(least[0], least[1]), lesser(least[2], least[3])));
  }
  for (; pending != 0; next = pending &= in_reach(reach_)) {
    const int lane = std::countr_zero(next);
    pending &= ~(1U << lane);
    if (level == 0) {
      reach_ = visitor_->visit(index * kWidth + lane);
    } else {
      search_block(level - 1, index * kWidth + lane, kWidth);
    }
  }
}

}  // namespace farlink
