#pragma once

#include <limits>

namespace farlink {

// It takes in every entry but those that an infinite variance hides.
inline constexpr double kLongestReach = std::numeric_limits<double>::max();

// Takes the entries that a search finds.
class Visitor {
 public:
  virtual ~Visitor() = default;
  // Returns the reach for the rest of the search.
  virtual double visit(int entry) = 0;
};

// A search for the entries whose bound is at most `reach`.
struct Query {
  const double* point;
  int home;  // the slot of the point itself, which is not visited
  double reach;
  double size;  // if not 0, entries hold sizes and a bound is Ward's distance
  Visitor& visitor;
  int blocks = 0;  // how many the search has measured
};

}  // namespace farlink
