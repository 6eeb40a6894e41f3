#include "analysis/sample.hpp"

#include <algorithm>
#include <utility>

#include "farlink/error.hpp"

namespace farlink {
namespace {

// Two rows from each of very many groups make a sample too large to be worth the name.
constexpr std::int64_t kMaxOversampling = 4;

}  // namespace

int Random::below(int bound) {
  std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return static_cast<int>((bits ^ (bits >> 31)) % static_cast<std::uint64_t>(bound));
}

void Random::shuffle(std::span<int> items) {
  for (int left = static_cast<int>(items.size()); left > 1; --left) {
    std::swap(items[left - 1], items[below(left)]);
  }
}

Strata::Strata(std::span<const int> groups, int n) {
  if (std::ssize(groups) != n) {
    throw Error{.code = "bad-option",
                .message = "There must be one group number for each of the {value} rows.",
                .value = static_cast<double>(n)};
  }
  int highest = 0;
  for (int row = 0; row < n; ++row) {
    if (groups[row] < 1 || groups[row] > n) {
      throw Error{.code = "bad-option",
                  .message =
                      "The group of {rows} is {value}. Number the groups from 1, and no "
                      "higher than the number of rows.",
                  .rows = {row},
                  .value = static_cast<double>(groups[row])};
    }
    highest = std::max(highest, groups[row]);
  }
  // Each number's count, and then the place for its next row.
  std::vector<int> next(highest + 1);
  for (const int group : groups) ++next[group];
  starts.push_back(0);
  for (int number = 1; number <= highest; ++number) {
    if (next[number] == 0) continue;
    numbers.push_back(number);
    sizes.push_back(std::exchange(next[number], starts.back()));
    starts.push_back(starts.back() + sizes.back());
  }
  rows.resize(n);
  for (int row = 0; row < n; ++row) rows[next[groups[row]]++] = row;
}

void Strata::thin(Sampling sampling) {
  if (sampling.size < 3) throw Error{"bad-option", "The sample size must be 3 or more."};
  const std::int64_t n = std::ssize(rows);
  if (n <= sampling.size) return;

  const int least = std::max(2, sampling.size / 5 / count());
  Random random(sampling.seed);
  int kept = 0;
  int next = 0;
  for (int group = 0; group < count(); ++group) {
    const auto share = static_cast<int>(std::int64_t{sizes[group]} * sampling.size / n);
    int wanted = std::max(least, share);
    for (int left = sizes[group]; left > 0; --left, ++next) {
      if (random.below(left) >= wanted) continue;
      rows[kept++] = rows[next];
      --wanted;
    }
    starts[group + 1] = kept;
  }
  rows.resize(kept);
  if (kept > kMaxOversampling * sampling.size) {
    throw Error{.code = "too-large",
                .message = "{value} groups are too many to judge from a sample. Use fewer groups.",
                .value = static_cast<double>(count())};
  }
}

}  // namespace farlink
