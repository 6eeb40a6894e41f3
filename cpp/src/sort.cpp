#include "sort.hpp"

#include <algorithm>
#include <vector>

namespace farlink {
namespace {

constexpr std::size_t kFewItems = 24;
constexpr int kMostDigitBits = 11;

void insertion_sort(std::span<Ranked> items) {
  for (std::size_t i = 1; i < items.size(); ++i) {
    const Ranked item = items[i];
    std::size_t j = i;
    for (; j > 0 && item.rank < items[j - 1].rank; --j) items[j] = items[j - 1];
    items[j] = item;
  }
}

// Deals the items into buckets by their leading digit, then sorts each bucket.
void radix_sort(std::span<Ranked> items, Ranked* spare) {
  std::uint64_t low = items[0].rank;
  std::uint64_t high = low;
  for (const Ranked& item : items) {
    low = std::min(low, item.rank);
    high = std::max(high, item.rank);
  }
  if (low == high) return;
  const int bits =
      std::min<int>(kMostDigitBits, 64 - std::countl_zero<std::uint64_t>(items.size()));
  const int shift = std::max(0, 64 - std::countl_zero(high - low) - bits);

  std::vector<int> ends((1U << bits) + 1);
  for (const Ranked& item : items) ++ends[((item.rank - low) >> shift) + 1];
  for (std::size_t digit = 1; digit < ends.size(); ++digit) ends[digit] += ends[digit - 1];
  for (const Ranked& item : items) spare[ends[(item.rank - low) >> shift]++] = item;
  std::copy_n(spare, items.size(), items.begin());

  int begin = 0;
  for (const int end : ends) {
    const std::span<Ranked> bucket = items.subspan(begin, end - begin);
    if (bucket.size() > kFewItems) {
      radix_sort(bucket, spare);
    } else {
      insertion_sort(bucket);
    }
    begin = end;
  }
}

}  // namespace

void stable_sort_by_rank(std::span<Ranked> items) {
  if (items.size() <= kFewItems) return insertion_sort(items);
  std::vector<Ranked> spare(items.size());
  radix_sort(items, spare.data());
}

}  // namespace farlink
