#include "complete/level.hpp"

#include <algorithm>

#include "complete/group_scan.hpp"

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
void merge_level(const Proximity& proximity, double height, Forest& forest,
                 const Progress& progress) {
  const Groups groups = forest.groups();
  GroupScan scan(groups, proximity);
  std::vector<char> taken(groups.size());
  std::vector<int> free;
  int done = 0;

  const auto take = [&](int group, GroupScan::Columns columns) {
    taken[group] = 1;
    progress(1.0 * ++done / groups.size());
    scan.plan({&group, 1}, columns);
    return scan.next();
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
    std::span<int> close =
        keep_within(free_after(leader), take(leader, GroupScan::Columns::later), height);
    while (!close.empty()) {
      const int next = close[0];
      close = close.subspan(1);
      bool tied = !close.empty();
      if (tied) {
        close = keep_within(close, take(next, GroupScan::Columns::later), height);
      } else {
        const double* row = take(next, GroupScan::Columns::all);
        tied = !keep_within(free_after(leader), row, height).empty();
      }
      cluster = forest.join(cluster, groups.clusters[next], height, tied);
    }
  }
}

}  // namespace farlink
