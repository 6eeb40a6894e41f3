#include "search/box_tree.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>
#include <vector>

#include "distance/squares.hpp"
#include "simd.hpp"

namespace farlink {
namespace {

constexpr int kWidth = BoxTree::kWidth;

// Rounding to floats changes a distance by less than this share of the longest offset.
constexpr double kFloatSlack = 0x1p-22;

// A block begins with its variances. Each axis then has coordinates, or lows and highs.
int block_size(int level, int d) { return kWidth * (1 + (level == 0 ? d : 2 * d)); }

constexpr auto least = [](auto a, auto b) { return lesser(a, b); };
constexpr auto most = [](auto a, auto b) { return greater(a, b); };

// Floats are offsets from `origin`. Doubles are the coordinates themselves, and their squares are
// summed as the exact ones are, so they need no slack whatever the scales of the columns.
template <class Number>
class Boxes final : public BoxTree {
 public:
  Boxes(const double* entries, std::span<const int> order, std::vector<double> origin, double slack)
      : d_(static_cast<int>(origin.size())), origin_(std::move(origin)), slack_(slack), point_(d_) {
    int count = static_cast<int>(order.size());
    for (int level = 0; level == 0 || count > 1; ++level) {
      const int blocks = (count + kWidth - 1) / kWidth;
      levels_[depth_++] =
          std::vector<Number>(static_cast<std::size_t>(blocks) * block_size(level, d_), kEmpty);
      for (int i = 0; i < count; ++i) {
        if (level > 0) {
          enclose(level - 1, i);
          continue;
        }
        const double* entry = entries + static_cast<std::size_t>(order[i]) * (d_ + 1);
        Number* lane = block(0, i / kWidth) + i % kWidth;
        *lane = static_cast<Number>(entry[d_]);
        for (int k = 0; k < d_; ++k) *(lane += kWidth) = offset(entry, k);
      }
      count = blocks;
    }
  }

  void remove(int slot) override { block(0, slot / kWidth)[slot % kWidth] = kEmpty; }

  void set_variance(int slot, double variance) override {
    auto own = static_cast<Number>(variance);
    for (int level = 0; level < depth_; ++level, slot /= kWidth) {
      Number* variances = block(level, slot / kWidth);
      if (std::exchange(variances[slot % kWidth], own) == own) return;
      own = fold(variances, least);
    }
  }

  void move(int slot, const double* centre) override {
    for (int level = 0; level < depth_; ++level, slot /= kWidth) {
      Number* lane = block(level, slot / kWidth) + slot % kWidth;
      for (int k = 0; k < d_; ++k) {
        const Number x = offset(centre, k);
        lane += kWidth;
        *lane = level == 0 ? x : lesser(*lane, x);
        if (level == 0) continue;
        lane += kWidth;
        *lane = greater(*lane, x);
      }
    }
  }

  void search(Query& query) override {
    for (int k = 0; k < d_; ++k) point_[k] = offset(query.point, k);
    // Ward's factor is under twice the size.
    query_slack_ = query.size == 0 ? slack_ : slack_ * std::sqrt(2 * query.size);
    set_reach(query.reach);
    for (int level = 0, home = query.home; level < depth_; ++level, home /= kWidth) {
      search_block(query, level, home / kWidth, home % kWidth);
    }
  }

 private:
  using Vector = decltype(splat(Number{}));
  static constexpr std::ptrdiff_t kLanes = sizeof(Vector) / sizeof(Number);
  static constexpr std::ptrdiff_t kVectors = kWidth / kLanes;
  // No comparison with NaN is true, so an empty lane is never in reach and never widens a box.
  static constexpr Number kEmpty = std::numeric_limits<Number>::quiet_NaN();

  Number offset(const double* point, int k) const {
    return static_cast<Number>(point[k] - origin_[k]);
  }

  Number* block(int level, int index) {
    return &levels_[level][static_cast<std::size_t>(index) * block_size(level, d_)];
  }

  void set_reach(double reach) {
    if constexpr (kLanes == 4) {
      const double distance = std::sqrt(greater(reach, 0.0)) + query_slack_;
      reach = lesser(distance * distance * (1 + (d_ + 16) * 0x1p-23), 1e38);
    }
    reach_ = static_cast<Number>(reach);
  }

  // It passes over empty lanes, unless the first is empty.
  static Number fold(const Number* lanes, auto choose) {
    Vector chosen = splat(lanes[0]);
#pragma GCC unroll 8
    for (int at = 0; at < kWidth; at += kLanes) chosen = choose(chosen, load<Vector>(lanes + at));
    return choose(choose(chosen[0], chosen[1]), choose(chosen[kLanes - 2], chosen[kLanes - 1]));
  }

  // Writes a block's least variance and its box into its lane of the level above.
  void enclose(int level, int index) {
    const Number* from = block(level, index);
    Number* lane = block(level + 1, index / kWidth) + index % kWidth;
    *lane = fold(from, least);
    for (int k = 0; k < d_; ++k) {
      *(lane += kWidth) = fold(from += kWidth, least);
      *(lane += kWidth) = fold(from += level == 0 ? 0 : kWidth, most);
    }
  }

  template <bool kBoxes>
  [[gnu::always_inline]] void measure(const Number* block, Vector (&bounds)[kVectors]) const {
    block += kWidth;
    for (const Number coordinate : point_) {
      const Vector x = splat(coordinate);
#pragma GCC unroll 8
      for (std::ptrdiff_t v = 0; v < kVectors; ++v) {
        auto nearest = load<Vector>(block + kLanes * v);
        if constexpr (kBoxes) {
          nearest = lesser(greater(nearest, x), load<Vector>(block + kWidth + kLanes * v));
        }
        bounds[v] += (nearest - x) * (nearest - x);
      }
      block += kBoxes ? 2 * kWidth : kWidth;
    }
  }

  [[gnu::always_inline]] static unsigned in_reach(const Vector (&bounds)[kVectors], Number reach) {
    unsigned mask = 0;
#pragma GCC unroll 4
    for (std::ptrdiff_t v = 0; v < 4; ++v) {
      if constexpr (kLanes == 4) {
        mask |= lanes(bounds[v] <= reach) << 4 * v;
      } else {
        mask |= lanes(bounds[2 * v] <= reach, bounds[2 * v + 1] <= reach) << 4 * v;
      }
    }
    return mask;
  }

  void search_block(Query& query, int level, int index, int skipped) {
    ++query.blocks;
    const Number* variances = block(level, index);
    Vector bounds[kVectors]{};
    if (level == 0) {
      measure<false>(variances, bounds);
    } else {
      measure<true>(variances, bounds);
    }
    // Most blocks have nothing in reach. Ward's factor is at least 1, so that shows without it.
    const auto size = static_cast<Number>(query.size);
    Vector nearest = splat(std::numeric_limits<Number>::infinity());
#pragma GCC unroll 8
    for (std::ptrdiff_t v = 0; v < kVectors; ++v) {
      if (size == 0) bounds[v] += load<Vector>(variances + kLanes * v);
      nearest = lesser(nearest, bounds[v]);
    }
    if (!any(nearest <= reach_)) return;

    Number own[kWidth];
#pragma GCC unroll 8
    for (std::ptrdiff_t v = 0; v < kVectors; ++v) {
      const auto sizes = load<Vector>(variances + kLanes * v);
      if (size != 0) bounds[v] *= 2 * size * sizes / (size + sizes);
      store(own + kLanes * v, lesser(splat(reach_), bounds[v]));
    }
    unsigned pending = in_reach(bounds, reach_) & ~(1U << skipped);

    // The nearest goes first, since it is the likeliest to put the others out of reach.
    unsigned next = pending;
    if ((pending & (pending - 1)) != 0) {
      if (skipped < kWidth) own[skipped] = reach_;
      next &= in_reach(bounds, fold(own, least));
    }
    for (; pending != 0; next = pending) {
      const int lane = std::countr_zero(next);
      const Number reach = reach_;
      pending &= ~(1U << lane);
      if (level == 0) {
        set_reach(query.visitor.visit(index * kWidth + lane));
      } else {
        search_block(query, level - 1, index * kWidth + lane, kWidth);
      }
      if (reach_ != reach) pending &= in_reach(bounds, reach_);
    }
  }

  int d_;
  std::vector<double> origin_;
  double slack_;
  std::vector<Number> levels_[8];
  int depth_ = 0;

  // The search under way.
  std::vector<Number> point_;
  double query_slack_ = 0;
  Number reach_ = 0;
};

}  // namespace

std::unique_ptr<BoxTree> box_tree(const double* entries, int d, std::span<const int> order) {
  const auto entry = [&](std::size_t slot) { return entries + order[slot] * (d + std::size_t{1}); };
  const double* middle = entry(order.size() / 2);
  std::vector<double> gaps(order.size());
  double longest = 0;
  double variance = 0;
  for (std::size_t slot = 0; slot < order.size(); ++slot) {
    const Doubles squares = squares_from(entry(slot), middle, entry((slot + 1) % order.size()), d);
    longest = greater(longest, squares[0]);
    gaps[slot] = squares[1];
    variance = greater(variance, entry(slot)[d]);
  }
  // Doubles may round a later centre to a little outside the present ones.
  double extent = std::sqrt(longest);
  for (int k = 0; k < d; ++k) extent += 0x1p-30 * std::fabs(middle[k]);
  const double slack = kFloatSlack * extent;
  // Entries that floats blur together all visit each other, so they must be about √n at most.
  const auto is_blurred = [&](double gap) { return gap < 64 * slack * slack; };
  const auto blurred = static_cast<double>(std::ranges::count_if(gaps, is_blurred));
  if (slack > 1e-16 && slack < 1e6 && variance < 1e30 && blurred * blurred < std::ssize(order)) {
    return std::make_unique<Boxes<float>>(entries, order, std::vector(middle, middle + d), slack);
  }
  return std::make_unique<Boxes<double>>(entries, order, std::vector<double>(d), 0);
}

}  // namespace farlink
