#include "complete/neighbour_lists.hpp"

#include <algorithm>

#include "simd.hpp"
#include "sort.hpp"

namespace farlink {

NeighbourLists::NeighbourLists(std::span<double> radii, int groups, int length)
    : capacity_(std::min(2 * length, groups)),
      entries_(new Entry[groups * capacity_]),
      sizes_(groups),
      radii_(radii),
      scratch_(groups, kInfinity) {}

[[gnu::always_inline]] inline void NeighbourLists::add(int group, Entry entry) {
  entries_[group * capacity_ + sizes_[group]] = entry;
  sizes_[group] += entry.distance < radii_[group] ? 1 : 0;
  if (static_cast<std::size_t>(sizes_[group]) == capacity_) halve(group);
}

void NeighbourLists::accept(std::span<const NearPair> pairs) {
  for (const auto [distance, low, high] : pairs) {
    add(low, {distance, high});
    add(high, {distance, low});
  }
}

void NeighbourLists::halve(int group) {
  const std::span<Entry> list = of(group);
  std::vector<Ranked> sample(std::min<std::size_t>(list.size(), 15));
  for (std::size_t s = 0; s < sample.size(); ++s) {
    const std::size_t at = s * list.size() / sample.size();
    sample[s] = {rank_of(list[at].distance), static_cast<int>(at)};
  }
  stable_sort_by_rank(sample);
  narrow(group, list[sample[sample.size() / 2].index].distance);
}

void NeighbourLists::narrow(int group, double radius) {
  const std::span<Entry> list = of(group);
  int size = 0;
  for (const Entry entry : list) {
    list[size] = entry;
    size += entry.distance < radius ? 1 : 0;
  }
  sizes_[group] = size;
  radii_[group] = radius;
}

void NeighbourLists::intersect(int a, int b) {
  for (const Entry entry : of(b)) scratch_[entry.group] = entry.distance;
  for (Entry& entry : of(a))
    entry.distance = greater(splat(entry.distance), splat(scratch_[entry.group]))[0];
  for (const Entry entry : of(b)) scratch_[entry.group] = kInfinity;
  narrow(a, lesser(radii_[a], radii_[b]));
}

}  // namespace farlink
