#include "search/kd_order.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>

#include "simd.hpp"

namespace farlink {
namespace {

// A coordinate in the high half and the point's index in the low half, so no two are equal.
using Entry = std::int64_t;

int index_of(Entry entry) { return static_cast<int>(static_cast<std::uint32_t>(entry)); }

// As std::nth_element, but with no branch to mispredict, which makes it three times as fast.
[[gnu::noinline]] void select(Entry* first, const Entry* nth, Entry* last) {
  std::uint32_t random = 1;
  while (first < nth) {
    const auto pick = [&] {
      random = random * 1664525 + 1013904223;
      return first[std::uint64_t{random} * static_cast<std::uint32_t>(last - first) >> 32];
    };
    const Entry a = pick();
    const Entry b = pick();
    const Entry pivot = greater(lesser(a, b), lesser(greater(a, b), pick()));
    Entry* middle = first;
    for (Entry* at = first; at < last; ++at) {
      const Entry entry = *at;
      *at = *middle;
      *middle = entry;
      middle += entry <= pivot ? 1 : 0;
    }
    (middle <= nth ? first : last) = middle;
  }
}

struct Splitter {
  const double* points;
  int d;
  std::size_t stride;
  std::size_t leaf;

  [[nodiscard]] const double* point(Entry entry) const { return points + index_of(entry) * stride; }

  // Judged on a sample, by the spread about its mean.
  [[nodiscard]] int widest_axis(std::span<const Entry> cell) const {
    const std::size_t step = cell.size() / 32 + 1;
    int widest = 0;
    double most = 0;
    for (int k = 0; k < d; k += 2) {
      const auto origin = load(point(cell[0]) + k);
      Doubles sum{};
      Doubles squares{};
      double count = 0;
      for (std::size_t i = 0; i < cell.size(); i += step, ++count) {
        const Doubles x = load(point(cell[i]) + k) - origin;
        sum += x;
        squares += x * x;
      }
      const Doubles spread = squares - sum * sum / count;
      for (int lane = 0; lane < std::min(2, d - k); ++lane) {
        if (spread[lane] > most) widest = k + lane;
        most = greater(most, spread[lane]);
      }
    }
    return widest;
  }

  void split(std::span<Entry> cell) const {
    if (cell.size() <= leaf) return;
    const int axis = widest_axis(cell);
    // From a point in the cell, half of a coordinate's bits are enough.
    const double origin = point(cell[cell.size() / 2])[axis];
    for (Entry& entry : cell) {
      const auto bits =
          static_cast<std::int32_t>(std::bit_cast<Entry>(point(entry)[axis] - origin) >> 32);
      entry = Entry{bits ^ (bits >> 31 & INT32_MAX)} << 32 | index_of(entry);
    }
    const std::size_t half = std::bit_floor(cell.size() - 1);
    select(cell.data(), cell.data() + half, cell.data() + cell.size());
    split(cell.first(half));
    split(cell.subspan(half));
  }
};

}  // namespace

std::vector<int> kd_order(const double* points, int count, int d, int leaf) {
  std::vector<Entry> entries(count);
  for (int i = 0; i < count; ++i) entries[i] = i;
  Splitter{points, d, d + std::size_t{1}, static_cast<std::size_t>(leaf)}.split(entries);
  std::vector<int> order(count);
  std::transform(entries.begin(), entries.end(), order.begin(), index_of);
  return order;
}

}  // namespace farlink
