#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <variant>
#include <vector>

namespace farlink {

// A table of n rows and d columns, row-major. NaN is a missing value.
struct Observations {
  int n = 0;
  int d = 0;
  std::vector<double> values;
  // This many of the last columns hold category codes. Only the Gower metric takes them.
  int categorical = 0;
  // The columns that the great-circle metric reads.
  int latitude = 0;
  int longitude = 1;

  [[nodiscard]] double* row(int i) { return values.data() + static_cast<std::size_t>(i) * d; }
  [[nodiscard]] const double* row(int i) const {
    return values.data() + static_cast<std::size_t>(i) * d;
  }
};

// Sequences or alleles: a table of names, row-major, in which 0 is a missing value. Only the
// differences and Hamming metrics take them.
struct Codes {
  int n = 0;
  int d = 0;
  std::vector<std::uint16_t> values;

  [[nodiscard]] std::uint16_t* row(int i) {
    return values.data() + static_cast<std::size_t>(i) * d;
  }
  [[nodiscard]] const std::uint16_t* row(int i) const {
    return values.data() + static_cast<std::size_t>(i) * d;
  }
};

// The number of pairs among n rows. It passes 32 bits long before memory runs out.
constexpr std::int64_t pair_count(std::int64_t n) { return n * (n - 1) / 2; }

// Where the pair i < j stands among condensed distances: (0, 1), (0, 2), ..., (1, 2), ...
constexpr std::int64_t condensed_index(std::int64_t n, std::int64_t i, std::int64_t j) {
  return i * n - i * (i + 1) / 2 + j - i - 1;
}

// Condensed distances that stay with their owner and are read in pieces, because copying a large
// matrix into WebAssembly costs as much as clustering it.
class GivenDistances {
 public:
  virtual ~GivenDistances() = default;
  [[nodiscard]] virtual int size() const = 0;
  // Copies the distances from row i to the rows first, first + 1, ..., which all come after i.
  virtual void read(int i, int first, std::span<double> out) const = 0;
  // out[k] is the distance from row i to rows[k]; 0 where that is row i itself.
  virtual void gather(int i, std::span<const int> rows, double* out) const = 0;
};

// What is clustered. Given distances must outlive the call that they are passed to.
using Data = std::variant<Observations, Codes, const GivenDistances*>;

}  // namespace farlink
