#include <bit>

#include "distance/kernels.hpp"

namespace farlink {
namespace {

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

}  // namespace farlink
