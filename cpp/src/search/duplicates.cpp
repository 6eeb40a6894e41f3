#include "search/duplicates.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>

namespace farlink {
namespace {

std::uint32_t hash_of(const double* row, int d) {
  constexpr std::uint64_t kGoldenRatio = 0x9e3779b97f4a7c15;
  const auto mix = [](std::uint64_t hash, std::uint64_t word) {
    return (std::rotl(hash, 29) ^ word) * kGoldenRatio;
  };
  const auto bits = [&](int k) { return std::bit_cast<std::uint64_t>(row[k]); };
  // Each four columns are mixed apart from the rest, so that the multiplications overlap.
  std::uint64_t hash = 0;
  int k = 0;
  for (; k + 4 <= d; k += 4)
    hash = mix(hash, mix(mix(mix(mix(0, bits(k)), bits(k + 1)), bits(k + 2)), bits(k + 3)));
  for (; k < d; ++k) hash = mix(hash, bits(k));
  return (hash ^ hash >> 32) * kGoldenRatio >> 32;
}

}  // namespace

std::vector<int> first_copies(const Observations& table) {
  std::vector<int> first(table.n);
  std::vector<std::uint32_t> hashes(table.n);
  for (int row = 0; row < table.n; ++row) hashes[row] = hash_of(table.row(row), table.d);

  std::vector<int> slots(std::bit_ceil(2U * table.n), -1);
  const std::size_t mask = slots.size() - 1;
  for (int row = 0; row < table.n; ++row) {
    const auto differs = [&](int other) {
      return hashes[other] != hashes[row] ||
             std::memcmp(table.row(other), table.row(row), table.d * sizeof(double)) != 0;
    };
    std::size_t at = hashes[row] & mask;
    while (slots[at] >= 0 && differs(slots[at])) at = (at + 1) & mask;
    if (slots[at] < 0) slots[at] = row;
    first[row] = slots[at];
  }
  return first;
}

}  // namespace farlink
