#include <algorithm>

#include "distance/metrics.hpp"

namespace farlink {
namespace {

// Turns a count of the values at each old rank into the new rank of those values. Both are
// indexed by twice the old rank, since tied values share a rank that may end in a half.
void counts_to_ranks(std::span<double> counts) {
  double below = 0;
  for (double& entry : counts) {
    const double count = entry;
    entry = below + (count - 1) / 2;
    below += count;
  }
}

double reranked_distance(const Measure& measure, const double* x, const double* y,
                         std::vector<double>& tables) {
  std::fill(tables.begin(), tables.end(), 0);
  const std::span<double> of_x = std::span(tables).first(tables.size() / 2);
  const std::span<double> of_y = std::span(tables).last(tables.size() / 2);
  const auto for_each_shared = [&](auto visit) {
    const double* other = y;
    for (int k = 0; k < measure.d; ++k, other += kPanelRows) {
      if (std::isnan(x[k] + *other)) continue;
      visit(of_x[static_cast<int>(2 * x[k])], of_y[static_cast<int>(2 * *other)]);
    }
  };

  double used = 0;
  for_each_shared([&](double& count_x, double& count_y) {
    ++count_x;
    ++count_y;
    ++used;
  });
  counts_to_ranks(of_x);
  counts_to_ranks(of_y);
  metrics::SharedAngle angle;
  for_each_shared(
      [&](double rank_x, double rank_y) { angle.add(splat(rank_x), splat(rank_y), measure); });
  return angle.distance(splat(used), measure)[0];
}

}  // namespace

bool reranking_kernel(const Measure& measure, const double* x, const double* panels, int count,
                      double* out) {
  std::vector<double> tables(4 * static_cast<std::size_t>(measure.d));
  bool defined = true;
  for (; count > 0; --count, panels += measure.panel_size()) {
    for (int lane = 0; lane < kPanelRows; ++lane, ++out) {
      *out = reranked_distance(measure, x, panels + lane, tables);
      defined = defined && !std::isnan(*out);
    }
  }
  return defined;
}

}  // namespace farlink
