#include "search/scan.hpp"

#include <algorithm>
#include <numeric>

#include "distance/products.hpp"
#include "search/odd_rows.hpp"

namespace farlink {

int stripe_for(double pair_cost) {
  // Cheap pairs want their lines to stay in the cache, and dear ones their targets.
  constexpr double kDearPair = 4;
  return pair_cost == 0 ? 1 : pair_cost < kDearPair ? 8 : Lines::kMostStripe;
}

std::vector<int> numbers(int first, int last) {
  std::vector<int> list(last - first);
  std::iota(list.begin(), list.end(), first);
  return list;
}

Lines exact_lines(const Proximity& proximity, std::vector<int> rows) {
  auto targets = proximity.targets(rows);
  return {std::move(targets), std::move(rows), stripe_for(proximity.pair_cost())};
}

Lines close_lines(const Proximity& proximity, std::vector<int> rows) {
  if (!proximity.has_products() || proximity.table()->d < kLeastProductColumns) {
    return exact_lines(proximity, std::move(rows));
  }
  const int n = static_cast<int>(rows.size());
  Lines lines{product_targets(proximity, rows), numbers(0, n), Lines::kMostStripe};
  return with_odd_rows(std::move(lines), proximity, {std::move(rows), numbers(0, n + 1)}, 0);
}

void scan(const Lines& lines, const Tile& tile, std::vector<double>& scratch, LineVisitor visit) {
  const std::size_t stride = lines.size() + Lines::kPadding;
  const std::size_t stripe = std::min<std::size_t>(lines.stripe, tile.lines.size());
  if (scratch.size() < stride * stripe) scratch = std::vector<double>(stride * stripe);
  for (std::span<const int> left = tile.lines; !left.empty();) {
    const std::size_t count = std::min(stripe, left.size());
    int sources[Lines::kMostStripe];
    int lowest = left[0];
    for (std::size_t s = 0; s < count; ++s) {
      sources[s] = lines.sources[left[s]];
      lowest = std::min(lowest, left[s]);
    }
    const int first = tile.later_only ? std::max(tile.first, lowest + 1) : tile.first;
    if (first < tile.last) {
      lines.targets->distances({sources, count}, first, tile.last, scratch.data(), stride);
    }
    for (std::size_t s = 0; s < count; ++s) visit(left[s], &scratch[s * stride]);
    left = left.subspan(count);
  }
}

void scan_triangle(const Lines& lines, const Progress& progress, LineVisitor visit, int count) {
  const int n = lines.size();
  const int last = std::min(n, count);
  std::vector<double> scratch;
  for (int first = 0; first < last; first += Lines::kMostStripe) {
    const double left = 1 - 1.0 * first / n;
    progress(1 - left * left);
    const std::vector<int> some = numbers(first, std::min(last, first + Lines::kMostStripe));
    scan(lines, {some, 0, n, true}, scratch, visit);
  }
}

}  // namespace farlink
