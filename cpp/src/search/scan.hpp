#pragma once

#include <climits>
#include <memory>
#include <span>
#include <vector>

#include "distance/proximity.hpp"
#include "farlink/progress.hpp"

// The tile scan, through which every route and every core reads distances in bulk.
namespace farlink {

// A symmetric matrix that is not stored. Line i is the distances from sources[i] to the targets.
struct Lines {
  static constexpr int kMostStripe = 32;
  // This many entries past the end of a line can be read and written.
  static constexpr int kPadding = 32;

  std::unique_ptr<Targets> targets;
  std::vector<int> sources;
  int stripe;  // how many lines to measure together, so that each target is fetched once for all

  [[nodiscard]] int size() const { return static_cast<int>(sources.size()); }
};

// The stripe for pairs that cost this many nanoseconds, or 0 if they are given.
int stripe_for(double pair_cost);

// first, first + 1, ..., last - 1.
std::vector<int> numbers(int first, int last);

Lines exact_lines(const Proximity& proximity, std::vector<int> rows);
// The same to about twelve digits, which is faster on a wide table of points.
Lines close_lines(const Proximity& proximity, std::vector<int> rows);

// The columns [first, last) of some lines.
struct Tile {
  std::span<const int> lines;
  int first;
  int last;
  bool later_only;  // whether a line needs only the columns after its own
};

// Takes a line's number and its entries, by column. It may change them, but not keep them.
class LineVisitor {
 public:
  template <class Visit>
  LineVisitor(const Visit& visit)  // NOLINT(google-explicit-constructor)
      : visit_(&visit), call_([](const void* callable, int line, double* entries) {
          (*static_cast<const Visit*>(callable))(line, entries);
        }) {}

  void operator()(int line, double* entries) const { call_(visit_, line, entries); }

 private:
  const void* visit_;
  void (*call_)(const void*, int, double*);
};

// Visits each line of the tile in turn. Nothing in `scratch` matters before or after.
void scan(const Lines& lines, const Tile& tile, std::vector<double>& scratch, LineVisitor visit);

// Visits every line in rising order, or the first `count`, with its later columns.
void scan_triangle(const Lines& lines, const Progress& progress, LineVisitor visit,
                   int count = INT_MAX);

}  // namespace farlink
