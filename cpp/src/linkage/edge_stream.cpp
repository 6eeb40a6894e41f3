#include <algorithm>
#include <bit>
#include <numeric>
#include <optional>

#include "distance/squares.hpp"
#include "linkage/spanning_tree.hpp"
#include "linkage/traits.hpp"
#include "memory.hpp"
#include "search/screen.hpp"
#include "simd.hpp"
#include "sort.hpp"

namespace farlink {
namespace {

constexpr int kStep = 8;

// The screen is dropped if it leaves this share of the pairs to measure, and this many for each
// row.
constexpr double kMostMeasuredShare = 0.05;
constexpr double kUsualMeasuredPerRow = 32;

// The minimum spanning forest of the edges seen so far. As in Sibson's pointer representation,
// each row points to the leader of the cluster that it joins, by the edge at which it joins. The
// leaders are chosen in a scrambled order, so paths are short (Smirnov and Morozov's triplets).
class SpanningForest {
 public:
  explicit SpanningForest(int n) : links_(n, {kNoEdge, n}), downward_(n) {
    for (int row = 0; row < n; ++row) downward_[row] = {~scrambled(row), row};
    stable_sort_by_rank(downward_);
  }

  // The leader of a row's cluster, once every edge up to this length is in.
  [[nodiscard]] int leader(int row, double length) const {
    while (links_[row].edge.distance <= length) row = links_[row].to;
    return row;
  }

  // `lengths` may be only lower bounds, and `exact` gives the length to another row.
  [[gnu::noinline]] void offer(int row, std::span<const int> others, const double* lengths,
                               auto exact) {
    for (const int other : others) {
      const double least = lengths[other];
      if (leader(row, least) != leader(other, least)) add({exact(other), row, other});
    }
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

  // The height at which each row joins this one. It writes one entry more, for a root's leader.
  [[gnu::noinline]] void heights_from(int pivot, double* heights) const {
    const int n = static_cast<int>(links_.size());
    std::fill_n(heights, n + 1, kInfinity);
    double height = 0;
    for (int row = pivot; row != n; row = links_[row].to) {
      heights[row] = height;
      height = greater(height, links_[row].edge.distance);
    }
    for (const auto [rank, row] : downward_) {
      const Doubles onward =
          greater(splat(links_[row].edge.distance), splat(heights[links_[row].to]));
      heights[row] = lesser(splat(heights[row]), onward)[0];
    }
  }

  [[nodiscard]] std::vector<Key> edges() const {
    std::vector<Key> edges(links_.size() - 1);
    auto next = edges.begin();
    for (const Link& link : links_) {
      if (link.edge.distance < kInfinity) *next++ = link.edge;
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
  std::vector<Ranked> downward_;  // leaders before the rows that point to them
};

// Two rows are joined by the time that both have joined a pivot, which rules most edges out. This
// lists the others, from one row to the later rows. It reads up to kStep entries past the end.
[[gnu::noinline]] int list_short_edges(int row, int n, const double* lengths, const double* heights,
                                       int* others) {
  const Doubles own = splat(heights[row]);
  const auto is_short = [&](int at) {
    return load(lengths + at) < greater(own, load(heights + at));
  };
  int count = 0;
  for (int first = row + 1; first < n; first += kStep) {
    if (!any(is_short(first) | is_short(first + 2) | is_short(first + 4) | is_short(first + 6))) {
      continue;
    }
    for (int other = first; other < std::min(first + kStep, n); ++other) {
      others[count] = other;
      count += is_short(other)[0] != 0 ? 1 : 0;
    }
  }
  return count;
}

// Turns the rough squares from a point into lower bounds on the exact ones.
[[gnu::noinline]] void bound_squares(const Screen& screen, int point, int first, int last,
                                     double* line) {
  const Margin margin = screen.margin(screen.longest({&point, 1}));
  const double slack = margin.slack();
  const double factor = 1 / (margin.stretch() * screen.scale() * screen.scale());
  for (int at = first; at < last; at += 2) {
    store(line + at, positive_part((load(line + at) - slack) * factor));
  }
}

// The square that `from_squared` turns into the distance of two rows.
double square_between(const Proximity& proximity, int a, int b) {
  if (proximity.is_odd(a) || proximity.is_odd(b)) {
    const double length = proximity.length_of(proximity.between(a, b));
    return length * length;
  }
  const Observations& points = *proximity.table();
  return squares_from(points.row(a), points.row(b), points.row(b), points.d)[0];
}

std::vector<Key> stream(const Proximity& proximity, bool screened, const Progress& progress) {
  constexpr int kPivots = 24;
  const int size = proximity.size();
  require_memory(size, (400 + (screened ? 12.0 * proximity.table()->d : 0)) * size, 1);
  // Rows go through the screen without their copies, and their edges are squares until the end.
  const std::vector<int> first = screened ? proximity.first_copies() : numbers(0, size);
  std::vector<int> kept = numbers(0, size);
  std::erase_if(kept, [&](int row) { return first[row] != row; });
  const int n = static_cast<int>(kept.size());
  std::optional<Screen> screen;
  if (screened) screen.emplace(proximity);
  Lines lines = screen ? screen->lines({kept, numbers(0, n + 1)}) : exact_lines(proximity, kept);
  const int stripe = std::max(lines.stripe, kStep);
  const std::size_t stride = n + kStep;
  std::vector<double> scratch;
  std::vector<double> heights(kPivots * stride, kInfinity);
  std::vector<int> others(n);
  SpanningForest forest(n);

  // In row order, sorted rows would each replace most of the forest, so the batches leap about.
  const int batches = (n + stripe - 1) / stripe;
  int leap = static_cast<int>(batches * 0.618);
  while (std::gcd(leap, batches) != 1) ++leap;
  int looks = 0;
  int oldest = 0;
  double credit = kUsualMeasuredPerRow * n;
  for (int done = 0, batch = 0; done < batches; ++done, batch = (batch + leap) % batches) {
    const std::vector<int> rows = numbers(batch * stripe, std::min(n, (batch + 1) * stripe));
    scan(lines, {rows, 0, n, true}, scratch, [&](int row, double* from_row) {
      if (credit < 0) return;
      if (screen) bound_squares(*screen, kept[row], row + 1, n, from_row);
      // The pivot that this row joins first rules out most. A new one is worth n / 6 looks.
      double* best = heights.data();
      for (int pivot = 0; pivot < kPivots; ++pivot) {
        if (heights[pivot * stride + row] < best[row]) best = &heights[pivot * stride];
      }
      if (looks > n / 6) {
        best = &heights[oldest++ % kPivots * stride];
        forest.heights_from(row, best);
        looks = 0;
      }
      const int count = list_short_edges(row, n, from_row, best, others.data());
      credit += kMostMeasuredShare * (n - row);
      forest.offer(row, std::span(others).first(count), from_row, [&](int other) {
        if (!screened) return from_row[other];
        --credit;
        return square_between(proximity, kept[row], kept[other]);
      });
      looks += count;
    });
    const double fraction = static_cast<double>(done) / batches;
    if (credit < 0) {
      lines = {};
      screen.reset();
      const Progress rest = progress.stage(fraction, 1);
      return proximity.points() != nullptr ? spanning_tree_in_space(proximity, rest)
                                           : stream(proximity, false, rest);
    }
    progress(fraction);
  }
  std::vector<Key> edges = forest.edges();
  if (!screen) return edges;
  for (Key& edge : edges)
    edge = {proximity.from_squared(edge.distance), kept[edge.low], kept[edge.high]};
  for (int row = 0; row < size; ++row) {
    if (first[row] != row) edges.push_back({0, first[row], row});
  }
  return edges;
}

}  // namespace

std::vector<Key> spanning_tree_by_stream(const Proximity& proximity, const Progress& progress) {
  return stream(proximity, Job::of(proximity).is_screenable(), progress);
}

}  // namespace farlink
