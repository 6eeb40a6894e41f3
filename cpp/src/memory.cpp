#include "memory.hpp"

#include <cmath>

#include "farlink/error.hpp"

namespace farlink {

void require_memory(int n, double bytes, int power) {
  if (bytes <= kMemoryLimit) return;
  const double share = kMemoryLimit / bytes;
  const double rows = std::floor(n * (power == 2 ? std::sqrt(share) : share));
  throw Error{.code = "too-large",
              .message =
                  "These settings would need {bytes} of memory, which is more than a browser "
                  "allows. Up to {value} rows would fit.",
              .value = rows,
              .bytes = bytes};
}

}  // namespace farlink
