#include <algorithm>
#include <utility>

#include "analysis/sample.hpp"
#include "farlink/groups.hpp"
#include "finite.hpp"
#include "search/scan.hpp"

namespace farlink {
namespace {

// However many rows there are, this many members of a group are measured against all the others.
constexpr double kLeastMeasured = 100;
// After a sample, this many likely medoids are measured, and as many likely ends of the diameter.
constexpr int kFollowUps = 16;
// Sums that differ by less are taken as tied, because only the order of adding parts them.
constexpr double kTiedSums = 1e-12;

// Each member's sum of distances, and its greatest, over the pairs seen so far.
struct Tally {
  explicit Tally(int size) : sums(size), reach(size) {}

  // Adds the pairs of member i with all later ones.
  [[gnu::noinline]] void add_line(int i, const double* line) {
    const int size = static_cast<int>(sums.size());
    double* const all_sums = sums.data();
    double* const all_reach = reach.data();
    double sum = 0;
    for (int j = i + 1; j < size; ++j) {
      sum += line[j];
      all_sums[j] += line[j];
      if (line[j] > all_reach[j]) all_reach[j] = line[j];
    }
    sums[i] += sum;
  }

  std::vector<double> sums;
  std::vector<double> reach;
};

// Completes the sums of the most central and the most remote members after the first `measured`,
// and makes the other sums infinite.
void follow_up(const Proximity& proximity, std::span<const int> rows, int measured, Tally& tally) {
  const int size = static_cast<int>(rows.size());
  const auto targets = proximity.targets(rows);
  std::vector<double> line(size);
  std::vector<double> whole(size, kInfinity);
  for (int turn = 0; turn < 2 * kFollowUps; ++turn) {
    int next = -1;
    for (int j = measured; j < size; ++j) {
      if (whole[j] < kInfinity) continue;
      if (next < 0 || (turn < kFollowUps ? tally.sums[j] < tally.sums[next]
                                         : tally.reach[j] > tally.reach[next])) {
        next = j;
      }
    }
    targets->distances(rows[next], 0, size, line.data());
    whole[next] = 0;
    for (int j = 0; j < size; ++j) {
      whole[next] += line[j];
      tally.reach[j] = greater(tally.reach[j], line[j]);
    }
  }
  for (int j = measured; j < size; ++j) tally.sums[j] = whole[j];
}

}  // namespace

GroupExtents group_extents(Data data, const Method& method, std::span<const int> groups,
                           Sampling sampling, const Progress& progress) {
  const auto proximity = make_proximity(std::move(data), method);
  const int n = proximity->size();
  Strata strata(groups, n);
  const int highest = strata.numbers.back();
  GroupExtents result{std::vector<double>(highest, kMissing), std::vector<int>(highest, -1),
                      std::vector<int>(highest)};
  // All groups together take about as many distances as the sample has pairs, at most.
  const double most = greater(kLeastMeasured, 1.0 * sampling.size * sampling.size / n);
  Random random(sampling.seed);

  for (int group = 0; group < strata.count(); ++group) {
    const int size = strata.sizes[group];
    const std::span<int> rows(&strata.rows[strata.starts[group]], size);
    const bool sampled = size > most + 2 * kFollowUps;
    const int measured = sampled ? static_cast<int>(most) : size;
    if (sampled) random.shuffle(rows);

    Tally tally(size);
    if (size > 1) {
      scan_triangle(
          exact_lines(*proximity, {rows.begin(), rows.end()}),
          progress.stage(1.0 * strata.starts[group] / n, 1.0 * strata.starts[group + 1] / n),
          [&](int i, const double* line) { tally.add_line(i, line); }, measured);
    }
    if (sampled) follow_up(*proximity, rows, measured, tally);

    double least = kInfinity;
    for (const double sum : tally.sums) least = lesser(least, sum);
    require_finite(least);
    int medoid = n;
    double diameter = 0;
    for (int i = 0; i < size; ++i) {
      if (tally.sums[i] - least <= least * kTiedSums) medoid = lesser(medoid, rows[i]);
      diameter = greater(diameter, tally.reach[i]);
    }
    const int at = strata.numbers[group] - 1;
    result.diameter[at] = diameter;
    result.medoid[at] = medoid;
    result.rows_used[at] = sampled ? measured + 2 * kFollowUps : size;
  }
  return result;
}

}  // namespace farlink
