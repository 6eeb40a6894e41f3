#include "distance/codes.hpp"

#include <algorithm>

#include "distance/words.hpp"

namespace farlink {
namespace {

constexpr int kCodeOfZero = 256;

// Columns are renumbered together as far as their tables stay in the second-level cache.
constexpr int kTableEntries = 1 << 17;

[[gnu::noinline]] unsigned highest(std::span<const std::uint16_t> codes) {
  Quarters most{};
  std::size_t at = 0;
  for (; at + 8 <= codes.size(); at += 8) most = greater(most, load<Quarters>(&codes[at]));
  for (; at < codes.size(); ++at) most[0] = greater<std::uint16_t>(most[0], codes[at]);
  unsigned result = 0;
  for (int lane = 0; lane < 8; ++lane) result = greater<unsigned>(result, most[lane]);
  return result;
}

// Returns how many of the values are missing.
[[gnu::noinline]] int renumber_row(std::span<std::uint16_t> row, std::uint16_t* numbers,
                                   int table_size, int* counts) {
  int gaps = 0;
  for (std::uint16_t& code : row) {
    if (code == 0) {
      ++gaps;
    } else {
      if (numbers[code] == 0) numbers[code] = ++*counts;
      code = numbers[code];
    }
    numbers += table_size;
    ++counts;
  }
  return gaps;
}

[[gnu::noinline]] bool encode(const double* row, int d, std::uint16_t* codes) {
  for (int k = 0; k < d; ++k) {
    const double x = row[k];
    // Whatever is not a whole number in range fails to come back from its low bits.
    const auto code = static_cast<std::uint16_t>(
        std::bit_cast<std::uint64_t>(x + (kRoundingShift + kCodeOfZero)));
    if (code != 0 && code - kCodeOfZero == x) {
      codes[k] = code;
    } else if (!std::isnan(x)) {
      return false;
    }
  }
  return true;
}

}  // namespace

std::optional<Codes> codes_of(const Observations& table) {
  Codes codes{table.n, table.d, std::vector<std::uint16_t>(table.values.size())};
  for (int i = 0; i < table.n; ++i) {
    if (!encode(table.row(i), table.d, codes.row(i))) return std::nullopt;
  }
  return codes;
}

Census renumber(Codes& codes) {
  const int table_size = static_cast<int>(highest(codes.values)) + 1;
  const int width = std::min(codes.d, std::max(16, kTableEntries / table_size));
  Census census{std::vector<int>(codes.d), std::vector<int>(codes.n)};
  for (int first = 0; first < codes.d; first += width) {
    std::vector<std::uint16_t> numbers(static_cast<std::size_t>(width) * table_size);
    const std::size_t count = std::min(width, codes.d - first);
    for (int i = 0; i < codes.n; ++i) {
      census.gaps[i] += renumber_row({codes.row(i) + first, count}, numbers.data(), table_size,
                                     &census.variety[first]);
    }
  }
  return census;
}

}  // namespace farlink
