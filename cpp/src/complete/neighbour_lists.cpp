#include "complete/neighbour_lists.hpp"

#include <algorithm>
#include <bit>

#include "simd.hpp"
#include "sort.hpp"

namespace farlink {
namespace {

// A group's radius takes in this many groups of a sample.
constexpr int kSampledNeighbours = 4;

// `nearest` holds, for each two groups, their least distances so far in rising order.
[[gnu::noinline]] void keep_least(const double* row, int first, int last, double* nearest) {
  nearest += std::ptrdiff_t{first} * kSampledNeighbours;
  for (int g = first; g < last; g += 2) {
    Doubles distances = load(row + g);
#pragma GCC unroll 4
    for (int rank = 0; rank < kSampledNeighbours; ++rank, nearest += 2) {
      const Doubles held = load(nearest);
      store(nearest, lesser(held, distances));
      distances = greater(held, distances);
    }
  }
}

// One bit for each of 32 distances that is below `radius` or its own entry of `radii`.
std::uint32_t within(const double* distances, const double* radii, Doubles radius) {
  std::uint32_t mask = 0;
#pragma GCC unroll 8
  for (int at = 0; at < GroupScan::kPadding; at += 4) {
    const auto low = (Ints)(load(distances + at) < greater(load(radii + at), radius));
    const auto high = (Ints)(load(distances + at + 2) < greater(load(radii + at + 2), radius));
    mask |= lanes(__builtin_shufflevector(low, high, 0, 2, 4, 6)) << at;
  }
  return mask;
}

}  // namespace

NeighbourLists::NeighbourLists(GroupScan& scan, int groups, int length, const Progress& progress)
    : groups_(groups),
      capacity_(std::min(2 * length, groups)),
      entries_(new Entry[groups * capacity_]),
      sizes_(groups),
      radii_(groups + GroupScan::kPadding, kInfinity),
      scratch_(groups, kInfinity) {
  if (2 * length < groups) choose_radii(scan, length);
  scan.upper_triangle(progress, [&](int group, const double* row) { collect(group, row); });
}

void NeighbourLists::choose_radii(GroupScan& scan, int length) {
  // Only a sampled group's distances to later groups are quick to read, so the sample leans to
  // the front. A radius that comes out too wide is narrowed when its list fills.
  std::vector<int> sample(groups_ / std::max(1, length / kSampledNeighbours));
  for (std::size_t s = 0; s < sample.size(); ++s) {
    const double place = 1.0 * s / sample.size();
    sample[s] = static_cast<int>(s + place * place * (groups_ - sample.size()));
  }
  scan.plan(sample, GroupScan::Columns::later);
  std::vector<double> nearest((groups_ + std::size_t{1}) * kSampledNeighbours, kInfinity);
  for (const int group : sample) {
    double* row = scan.next();
    row[group] = kInfinity;
    keep_least(row, (group + 1) / 2 * 2, groups_, nearest.data());
  }
  for (int g = 0; g < groups_; ++g) {
    const double last = nearest[(g / 2 + 1) * 2 * kSampledNeighbours - 2 + g % 2];
    radii_[g] = std::nextafter(last, kInfinity);
  }
}

[[gnu::noinline]] void NeighbourLists::collect(int group, const double* row) {
  for (int from = group + 1; from < groups_; from += GroupScan::kPadding) {
    std::uint32_t hits = within(row + from, &radii_[from], splat(radii_[group]));
    if (groups_ - from < GroupScan::kPadding) hits &= (1U << (groups_ - from)) - 1;
    for (; hits != 0; hits &= hits - 1) {
      const int other = from + std::countr_zero(hits);
      add(group, {row[other], other});
      add(other, {row[other], group});
    }
  }
}

[[gnu::always_inline]] inline void NeighbourLists::add(int group, Entry entry) {
  entries_[group * capacity_ + sizes_[group]] = entry;
  sizes_[group] += entry.distance < radii_[group] ? 1 : 0;
  if (static_cast<std::size_t>(sizes_[group]) == capacity_) halve(group);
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
