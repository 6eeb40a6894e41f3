#include <algorithm>
#include <bit>
#include <numeric>

#include "linkage/spanning_tree.hpp"
#include "memory.hpp"
#include "simd.hpp"

namespace farlink {
namespace {

// The minimum spanning forest of the edges seen so far. As in Sibson's pointer representation,
// each row points to the leader of the cluster that it joins, by the edge at which it joins. The
// leaders are chosen in a scrambled order, so paths are short (Smirnov and Morozov's triplets).
class SpanningForest {
 public:
  explicit SpanningForest(int n) : links_(n, {kNoEdge, -1}) {}

  // The leader of a row's cluster, once every edge up to this length is in.
  [[nodiscard]] int leader(int row, double length) const {
    while (links_[row].edge.distance <= length) row = links_[row].to;
    return row;
  }

  // Zips the paths from the edge's two rows together. The longest edge of a cycle drops out.
  [[gnu::noinline]] void add(Key edge) {
    for (int a = edge.low, b = edge.high; edge.distance < kInfinity;) {
      a = shortening_leader(a, edge);
      b = shortening_leader(b, edge);
      if (a == b) return;
      if (scrambled(a) < scrambled(b)) std::swap(a, b);
      std::swap(links_[b].to, a);
      std::swap(links_[b].edge, edge);
    }
  }

  // The height at which each row joins this one.
  [[gnu::noinline]] void heights_from(int pivot, double* heights) {
    const int n = static_cast<int>(links_.size());
    std::fill_n(heights, n, -1);
    double height = 0;
    for (int row = pivot; row >= 0; row = links_[row].to) {
      heights[row] = height;
      height = greater(height, links_[row].edge.distance);
    }
    for (int row = 0; row < n; ++row) {
      height = 0;
      int above = row;
      for (; above >= 0 && heights[above] < 0; above = links_[above].to) {
        height = greater(height, links_[above].edge.distance);
      }
      heights[row] = above < 0 ? height : greater(height, heights[above]);
    }
  }

  [[nodiscard]] std::vector<Key> edges() const {
    std::vector<Key> edges(links_.size() - 1);
    auto next = edges.begin();
    for (const Link& link : links_) {
      if (link.to >= 0) *next++ = link.edge;
    }
    return edges;
  }

 private:
  static constexpr Key kNoEdge{kInfinity, 0, 0};

  struct Link {
    Key edge;
    int to;
  };

  static unsigned scrambled(unsigned row) { return std::rotl(row * 0x9e3779b9, 16) * 0x85ebca6b; }

  int shortening_leader(int row, Key edge) {
    for (; links_[row].edge < edge; row = links_[row].to) {
      Link& link = links_[row];
      while (links_[link.to].edge < link.edge) link.to = links_[link.to].to;
    }
    return row;
  }

  std::vector<Link> links_;
};

// Offers the edges from one row to the later rows, and returns how many needed a close look. Two
// rows are joined by the time that both have joined the pivot, which rules most edges out at once.
[[gnu::noinline]] int offer(SpanningForest& forest, int row, int n, const double* lengths,
                            const double* heights) {
  const Doubles own = splat(heights[row]);
  const auto is_short = [&](int at) {
    return load(lengths + at) < greater(own, load(heights + at));
  };
  int looks = 0;
  for (int first = row + 1; first < n; first += 4) {
    if (!any(is_short(first) | is_short(first + 2))) continue;
    for (int other = first; other < std::min(first + 4, n); ++other) {
      const double length = lengths[other];
      if (length >= greater(own[0], heights[other])) continue;
      ++looks;
      if (forest.leader(row, length) != forest.leader(other, length)) {
        forest.add({length, row, other});
      }
    }
  }
  return looks;
}

}  // namespace

std::vector<Key> spanning_tree_by_stream(const Proximity& proximity, const Progress& progress) {
  constexpr int kBatch = 8;  // distances come faster for several rows at once
  const int n = proximity.size();
  require_memory(n, 200.0 * n, 1);
  const auto targets = proximity.all_targets();
  const std::size_t stride = n + 4;
  std::vector<double> lengths(kBatch * stride);
  std::vector<double> heights(stride, kInfinity);
  SpanningForest forest(n);

  // In row order, sorted rows would each replace most of the forest, so the batches leap about.
  const int batches = (n + kBatch - 1) / kBatch;
  int leap = static_cast<int>(batches * 0.618);
  while (std::gcd(leap, batches) != 1) ++leap;
  int looks = 0;
  for (int done = 0, batch = 0; done < batches; ++done, batch = (batch + leap) % batches) {
    const int first = batch * kBatch;
    int rows[kBatch];
    std::iota(rows, rows + kBatch, first);
    const auto sources = std::span(rows).first(std::min(kBatch, n - first));
    targets->distances(sources, first, n, lengths.data(), stride);
    for (const int row : sources) {
      if (looks > 2 * n) {
        forest.heights_from(row, heights.data());
        looks = 0;
      }
      looks += offer(forest, row, n, &lengths[(row - first) * stride], heights.data());
    }
    progress(static_cast<double>(done) / batches);
  }
  return forest.edges();
}

}  // namespace farlink
