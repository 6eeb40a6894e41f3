#include "distance/given.hpp"

#include <algorithm>

#include "farlink/error.hpp"
#include "simd.hpp"

namespace farlink {
namespace {

[[gnu::noinline]] bool surely_valid(const double* distances, std::size_t count) {
  // The bits of a finite number from +0 up, read as an integer, lie between 0 and infinity's.
  constexpr std::int32_t kLargestHighWord = 0x7fefffff;
  using Words = std::uint32_t __attribute__((vector_size(16)));
  Words most{};
  std::size_t k = 0;
  for (; k + 4 <= count; k += 4) {
    most = greater(most, greater(load<Words>(distances + k), load<Words>(distances + k + 2)));
  }
  bool valid = greater(most[1], most[3]) <= kLargestHighWord;
  for (; k < count; ++k) valid = valid && !std::signbit(distances[k]) && distances[k] < kInfinity;
  return valid;
}

void check(int i, std::span<const int> rows, double* distances) {
  if (surely_valid(distances, rows.size())) return;
  for (std::size_t k = 0; k < rows.size(); ++k) {
    const double distance = distances[k] += 0.0;  // -0 becomes 0
    if (distance >= 0 && distance < kInfinity) continue;
    const std::vector<int> pair{std::min(i, rows[k]), std::max(i, rows[k])};
    if (std::isnan(distance)) {
      throw Error{"missing-pair", "The distance between {rows} is missing. Fill it in.", pair};
    }
    throw Error{"bad-cell",
                "The distance between {rows} is {value}. Give a finite number, 0 or more.", pair,
                -1, distance};
  }
}

class GivenTargets final : public Targets {
 public:
  GivenTargets(const GivenDistances& given, std::span<const int> rows)
      : given_(given), rows_(rows.begin(), rows.end()) {
    for (std::size_t t = 1; t < rows.size(); ++t) {
      if (rows[t] != rows[t - 1] + 1) run_ = static_cast<int>(t);
    }
  }

  void distances(std::span<const int> sources, int first, int last, double* out,
                 std::size_t stride) const override {
    if (first >= last) return;
    out += first;
    const std::span<const int> rows = std::span(rows_).subspan(first, last - first);
    for (const int source : sources) {
      // Consecutive rows after the source lie side by side, and are copied in one piece.
      const int after = run_ + std::max(0, source + 1 - rows_[run_]);
      const std::size_t scattered = std::clamp(after, first, last) - first;
      if (scattered > 0) given_.gather(source, rows.first(scattered), out);
      if (scattered < rows.size()) {
        given_.read(source, rows[scattered], {out + scattered, rows.size() - scattered});
      }
      check(source, rows, out);
      out += stride;
    }
  }

 private:
  const GivenDistances& given_;
  std::vector<int> rows_;
  int run_ = 0;  // from this target on, the rows are consecutive
};

class GivenProximity final : public Proximity {
 public:
  explicit GivenProximity(const GivenDistances& given) : given_(given) {}

  [[nodiscard]] int size() const override { return given_.size(); }

  [[nodiscard]] std::unique_ptr<Targets> targets(std::span<const int> rows) const override {
    return std::make_unique<GivenTargets>(given_, rows);
  }

  void gather(int i, std::span<const int> rows, double* out) const override {
    given_.gather(i, rows, out);
    check(i, rows, out);
  }

 private:
  const GivenDistances& given_;
};

}  // namespace

std::unique_ptr<Proximity> given_proximity(const GivenDistances& distances) {
  return std::make_unique<GivenProximity>(distances);
}

}  // namespace farlink
