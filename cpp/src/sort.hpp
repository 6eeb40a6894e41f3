#pragma once

#include <bit>
#include <cstdint>
#include <span>

namespace farlink {

// An item to sort, and where it came from.
struct Ranked {
  std::uint64_t rank;
  int index;
};

// An integer that sorts as the number does.
inline std::uint64_t rank_of(double x) {
  const auto bits = std::bit_cast<std::uint64_t>(x + 0.0);
  return x < 0 ? ~bits : bits | std::uint64_t{1} << 63;
}

// A radix sort. It is several times faster than std::sort on a million merges, and one copy of it
// serves every caller, where each use of std::sort adds kilobytes to the download.
void stable_sort_by_rank(std::span<Ranked> items);

}  // namespace farlink
