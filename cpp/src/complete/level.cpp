#include "complete/level.hpp"

#include <algorithm>

#include "search/group_lines.hpp"

namespace farlink {
namespace {

// Keeps the groups that are within `height` in this row.
[[gnu::noinline]] std::span<int> keep_within(std::span<int> groups, const double* row,
                                             double height) {
  std::size_t count = 0;
  for (const int group : groups) {
    groups[count] = group;
    count += row[group] <= height ? 1 : 0;
  }
  return groups.first(count);
}

}  // namespace

// By the tie rule, the lowest cluster takes in the lowest that is close to all of it, again and
// again, before any other merges.
void merge_level(const Proximity& proximity, const Groups& groups, double height, Forest& forest,
                 const Progress& progress) {
  const Lines lines = group_lines(exact_lines(proximity, groups.rows), groups.starts);
  std::vector<double> scratch;
  std::vector<char> taken(groups.size());
  std::vector<int> free;
  int done = 0;

  // Takes a group, and keeps those of the others that are close to it. They are in rising order.
  const auto take = [&](int group, std::span<int> others) {
    progress(1.0 * ++done / groups.size());
    if (others.empty()) return others;
    scan(lines, {{&group, 1}, others.front(), others.back() + 1, false}, scratch,
         [&](int, const double* line) { others = keep_within(others, line, height); });
    return others;
  };
  const auto free_after = [&](int group) {
    free.clear();
    for (int other = group + 1; other < groups.size(); ++other) {
      if (taken[other] == 0) free.push_back(other);
    }
    return std::span(free);
  };

  for (int leader = 0; leader < groups.size(); ++leader) {
    if (taken[leader] != 0) continue;
    Cluster cluster = groups.clusters[leader];
    std::span<int> close = take(leader, free_after(leader));
    while (!close.empty()) {
      const int next = close[0];
      taken[next] = 1;
      close = close.subspan(1);
      bool tied = !close.empty();
      if (tied) {
        close = take(next, close);
      } else {
        tied = !take(next, free_after(leader)).empty();
      }
      cluster = forest.join(cluster, groups.clusters[next], height, tied);
    }
  }
}

}  // namespace farlink
