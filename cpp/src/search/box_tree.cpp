#include "search/box_tree.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "simd.hpp"

namespace farlink {
namespace {

constexpr int kWidth = BoxTree::kWidth;
constexpr int kVectors = kWidth / 2;

// No comparison with NaN is true, so an empty lane is never in reach and never widens a box.
constexpr double kEmpty = kMissing;

// A block begins with its variances. Each axis then has coordinates, or lows and highs.
int block_size(int level, int d) { return kWidth * (1 + (level == 0 ? d : 2 * d)); }

template <bool kBoxes>
[[gnu::always_inline]] inline void measure(const double* block, const double* point, int d,
                                           Doubles (&bounds)[kVectors]) {
#pragma GCC unroll 8
  for (int v = 0; v < kVectors; ++v) bounds[v] = Doubles{};
  block += kWidth;
  for (int k = 0; k < d; ++k, block += kBoxes ? 2 * kWidth : kWidth) {
    const Doubles x = splat(point[k]);
#pragma GCC unroll 8
    for (std::ptrdiff_t v = 0; v < kVectors; ++v) {
      auto nearest = load(block + 2 * v);
      if constexpr (kBoxes) {
        nearest = lesser(greater(nearest, x), load(block + kWidth + 2 * v));
      }
      bounds[v] += (nearest - x) * (nearest - x);
    }
  }
}

constexpr auto fold = [](const double* lanes, auto choose) {
  Doubles chosen = splat(lanes[0]);
#pragma GCC unroll 8
  for (int at = 0; at < kWidth; at += 2) chosen = choose(chosen, load(lanes + at));
  return choose(chosen[0], chosen[1]);
};
constexpr auto least = [](auto a, auto b) { return lesser(a, b); };
constexpr auto most = [](auto a, auto b) { return greater(a, b); };

}  // namespace

BoxTree::BoxTree(const double* entries, int d, std::span<const int> order) : d_(d) {
  int count = static_cast<int>(order.size());
  for (int level = 0; level == 0 || count > 1; ++level) {
    const int blocks = (count + kWidth - 1) / kWidth;
    levels_.emplace_back(static_cast<std::size_t>(blocks) * block_size(level, d), kEmpty);
    for (int i = 0; i < count; ++i) {
      if (level > 0) {
        enclose(level - 1, i);
        continue;
      }
      const double* entry = entries + static_cast<std::size_t>(order[i]) * (d + 1);
      double* lane = block(0, i / kWidth) + i % kWidth;
      *lane = entry[d];
      for (int k = 0; k < d; ++k) *(lane += kWidth) = entry[k];
    }
    count = blocks;
  }
}

std::size_t BoxTree::place(int level, int index) const {
  return static_cast<std::size_t>(index) * block_size(level, d_);
}

// Writes a block's least variance and its box into its lane of the level above.
void BoxTree::enclose(int level, int index) {
  const double* from = block(level, index);
  double* lane = block(level + 1, index / kWidth) + index % kWidth;
  *lane = fold(from, least);
  for (int k = 0; k < d_; ++k) {
    *(lane += kWidth) = fold(from += kWidth, least);
    *(lane += kWidth) = fold(from += level == 0 ? 0 : kWidth, most);
  }
}

void BoxTree::remove(int slot) { block(0, slot / kWidth)[slot % kWidth] = kEmpty; }

void BoxTree::set_variance(int slot, double variance) {
  for (int level = 0; level < std::ssize(levels_); ++level, slot /= kWidth) {
    double* variances = block(level, slot / kWidth);
    if (std::exchange(variances[slot % kWidth], variance) == variance) return;
    variance = fold(variances, least);
  }
}

void BoxTree::move(int slot, const double* centre) {
  for (int level = 0; level < std::ssize(levels_); ++level, slot /= kWidth) {
    double* lane = block(level, slot / kWidth) + slot % kWidth;
    for (int k = 0; k < d_; ++k) {
      lane += kWidth;
      *lane = level == 0 ? centre[k] : lesser(*lane, centre[k]);
      if (level == 0) continue;
      lane += kWidth;
      *lane = greater(*lane, centre[k]);
    }
  }
}

void BoxTree::search(Query& query) const {
  for (int level = 0, home = query.home; level < std::ssize(levels_); ++level, home /= kWidth) {
    search_block(query, level, home / kWidth, home % kWidth);
  }
}

void BoxTree::search_block(Query& query, int level, int index, int skipped) const {
  ++query.blocks;
  const double* variances = &levels_[level][place(level, index)];
  Doubles vectors[kVectors];
  if (level == 0) {
    measure<false>(variances, query.point, d_, vectors);
  } else {
    measure<true>(variances, query.point, d_, vectors);
  }
  // Most blocks have nothing in reach. Ward's factor is at least 1, so that shows without it.
  const double size = query.size;
  Doubles least = splat(kInfinity);
#pragma GCC unroll 8
  for (std::ptrdiff_t v = 0; v < kVectors; ++v) {
    if (size == 0) vectors[v] += load(variances + 2 * v);
    least = lesser(least, vectors[v]);
  }
  if (!any(least <= query.reach)) return;

  double bounds[kWidth + 1];  // one spare, for `skipped` to name when no lane is
#pragma GCC unroll 8
  for (std::ptrdiff_t v = 0; v < kVectors; ++v) {
    const Doubles own = load(variances + 2 * v);
    store(bounds + 2 * v, size == 0 ? vectors[v] : vectors[v] * (2 * size * own / (size + own)));
  }
  const auto in_reach = [&](double reach) {
    unsigned mask = 0;
#pragma GCC unroll 4
    for (int at = 0; at < kWidth; at += 4) {
      mask |= lanes(load(bounds + at) <= reach, load(bounds + at + 2) <= reach) << at;
    }
    return mask;
  };
  unsigned pending = in_reach(query.reach) & ~(1U << skipped);
  if (pending == 0) return;

  // The nearest goes first, since it is the likeliest to put the others out of reach.
  unsigned next = pending;
  if ((pending & (pending - 1)) != 0) {
    bounds[skipped] = kEmpty;
    least = splat(query.reach);
#pragma GCC unroll 8
    for (int at = 0; at < kWidth; at += 2) least = lesser(least, load(bounds + at));
    next &= in_reach(lesser(least[0], least[1]));
  }
  for (; pending != 0; next = pending) {
    const int lane = std::countr_zero(next);
    const double reach = query.reach;
    pending &= ~(1U << lane);
    if (level == 0) {
      query.reach = query.visitor.visit(index * kWidth + lane);
    } else {
      search_block(query, level - 1, index * kWidth + lane, kWidth);
    }
    if (query.reach != reach) pending &= in_reach(query.reach);
  }
}

}  // namespace farlink
