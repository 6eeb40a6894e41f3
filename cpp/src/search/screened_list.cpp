#include "search/screened_list.hpp"

#include <bit>
#include <cmath>

namespace farlink {
namespace {

constexpr int kWidth = ScreenedList::kWidth;
constexpr int kVectors = kWidth / 4;

// An entry is in reach if its rough square is at most base + slope × its weight.
struct Limit {
  float base;
  float slope;
};

// The first block before `end` that has entries in reach, which it marks in `found`.
[[gnu::noinline]] const std::int32_t* next_block(const std::int32_t* point, std::ptrdiff_t words,
                                                 Limit limit, const std::int32_t* block,
                                                 const std::int32_t* end, unsigned& found) {
  for (; block != end; block += (words + 1) * kWidth) {
    Floats squares[kVectors];
    rough_squares<1, kVectors>(point, block + kWidth, words, squares);
    Ints near[kVectors];
#pragma GCC unroll 4
    for (std::ptrdiff_t v = 0; v < kVectors; ++v) {
      near[v] = squares[v] <= limit.base + limit.slope * load<Floats>(block + 4 * v);
    }
    if (any(near[0] | near[1] | near[2] | near[3])) {
      found = lanes(near[0]) | lanes(near[1]) << 4 | lanes(near[2]) << 8 | lanes(near[3]) << 12;
      break;
    }
  }
  return block;
}

}  // namespace

ScreenedList::ScreenedList(Rounding& rounding, int slots)
    : rounding_(rounding),
      block_size_((rounding.words() + 1) * kWidth),
      values_((slots + kWidth - 1) / kWidth * block_size_) {
  for (int slot = 0; lane(slot) < values_.size(); ++slot) set_variance(slot, kInfinity);
}

void ScreenedList::set_variance(int slot, double variance) {
  const double weight = variance == kInfinity ? kMissing : 1 / greater(variance, 1.0);
  values_[lane(slot)] = std::bit_cast<std::int32_t>(static_cast<float>(weight));
}

void ScreenedList::move(int slot, const double* centre) {
  rounding_.round(centre, &values_[lane(slot) + kWidth], kWidth);
}

void ScreenedList::search(Query& query, bool later_only) const {
  const std::ptrdiff_t words = rounding_.words();
  std::vector<std::int32_t> point(words);
  for (std::ptrdiff_t k = 0; k < words; ++k)
    point[k] = values_[lane(query.home) + (k + 1) * kWidth];
  const Margin margin = rounding_.margin(std::bit_cast<float>(point[1]));
  const double stretch = margin.stretch();
  const double scale = rounding_.scale();
  const double slack = margin.slack();
  const auto limit = [&] {
    const double square = lesser(query.reach * scale * scale * stretch, 1e38);
    const double weighed = query.size == 0 ? square : square / 2;
    return Limit{
        static_cast<float>(lesser(slack, 1e38) + (query.size == 0 ? 0 : weighed / query.size)),
        square == 1e38 ? INFINITY : static_cast<float>(weighed)};
  };

  // The neighbours of home come first, and are likely to shorten the reach at once.
  const std::int32_t* const first = values_.data();
  const std::int32_t* const start = first + lane(query.home - query.home % kWidth);
  const std::int32_t* block = start;
  for (const std::int32_t* end : {first + values_.size(), later_only ? first : start}) {
    query.blocks += static_cast<int>((end - block) / block_size_);
    for (unsigned visited = 0;;) {
      unsigned found = 0;
      const std::int32_t* next = next_block(point.data(), words, limit(), block, end, found);
      if (next == end) break;
      if (next != block) visited = 0;
      block = next;
      // One visit may put the block's other entries out of reach, so it is measured again.
      found &= ~visited;
      if (found != 0) {
        const int slot =
            static_cast<int>((block - first) / block_size_) * kWidth + std::countr_zero(found);
        if (slot != query.home) query.reach = query.visitor.visit(slot);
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

}  // namespace farlink
