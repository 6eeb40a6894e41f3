#pragma once

#include <memory>
#include <span>
#include <vector>

#include "complete/forest.hpp"
#include "complete/screen.hpp"
#include "distance/proximity.hpp"

namespace farlink {

// Gives rows of the proximity matrix of some groups, one at a time, by measuring all their pairs.
class GroupScan {
 public:
  enum class Mode {
    exact,
    // The screen's rough squares.
    rough,
    // Exact distances, measuring only the pairs that the screen cannot rule out.
    screened,
    // For given distances, which are quick to read only from a row to later rows. The distance
    // between two groups is then the larger of the entries that each one's row has for the other.
    halves,
  };
  enum class Columns { all, later };

  // This many entries past the end of a row can be read.
  static constexpr int kPadding = 32;

  GroupScan(const Proximity& proximity, const Groups& groups, Mode mode,
            const Screen* screen = nullptr);

  // Names the groups, in rising order, whose rows `next` will give.
  void plan(std::span<const int> groups, Columns columns);
  void plan_upper_triangle();

  // The row is the caller's to change, until the next call.
  double* next();

 private:
  int load_stripe();
  void fold(int first, double* row);
  void measure_contenders(int first, int count);

  const Proximity& proximity_;
  const Groups& groups_;
  Mode mode_;
  const Screen* screen_;
  std::size_t stride_;
  std::vector<int> rows_;      // the targets
  std::vector<int> group_of_;  // of each target
  std::unique_ptr<Targets> targets_;

  std::vector<int> sources_;  // the planned rows
  std::vector<int> firsts_;   // the first target that each needs
  std::vector<int> sizes_;    // of the planned groups
  int next_group_ = 0;
  int next_source_ = 0;

  std::vector<double> stripe_;  // the distances from the sources in [stripe_begin_, stripe_end_)
  int stripe_begin_ = 0;
  int stripe_end_ = 0;
  std::vector<double> by_target_;
  std::vector<double> by_group_;
  std::vector<double> contention_;
};

}  // namespace farlink
