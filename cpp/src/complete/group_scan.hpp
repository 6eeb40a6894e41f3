#pragma once

#include <memory>
#include <numeric>
#include <span>
#include <vector>

#include "complete/forest.hpp"
#include "complete/screen.hpp"
#include "distance/proximity.hpp"
#include "farlink/progress.hpp"

namespace farlink {

// Gives rows of the proximity matrix of some groups, one at a time, by measuring all their pairs.
class GroupScan {
 public:
  enum class Columns { all, later };

  // This many entries past the end of a row can be read.
  static constexpr int kPadding = 32;

  // Given distances are quick to read only from a row to later rows. `in_halves` reads no others:
  // the distance of two groups is then the larger of the entries that each has for the other.
  GroupScan(const Groups& groups, const Proximity& proximity, bool in_halves = false);
  // Gives the screen's rough squares.
  GroupScan(const Groups& groups, const Screen& screen);

  // Names the groups, in rising order, whose rows `next` will give.
  void plan(std::span<const int> groups, Columns columns);

  // The row is the caller's to change, until the next call.
  double* next();

  // Calls visit(group, row) for each group in turn, with its distances to the later ones.
  template <class Visit>
  void upper_triangle(const Progress& progress, Visit visit) {
    std::vector<int> all(groups_.size());
    std::iota(all.begin(), all.end(), 0);
    plan(all, Columns::later);
    for (const int group : all) {
      visit(group, next());
      const double left = 1 - 1.0 * groups_.starts[group + 1] / groups_.starts.back();
      progress(1 - left * left);
    }
  }

 private:
  void number_targets();
  double* next_source_row();

  const Groups& groups_;
  bool in_halves_ = false;
  std::vector<int> pieces_;  // where each target starts among the rows; empty if they are the rows
  int width_;
  int stripe_rows_;
  std::unique_ptr<Targets> targets_;
  std::vector<int> group_of_;       // each target
  std::vector<int> first_targets_;  // of each group

  std::vector<int> sources_;
  std::vector<int> firsts_;  // the first target that each source needs
  std::vector<int> sizes_;   // how many sources each planned group has
  int next_group_ = 0;
  int next_source_ = 0;

  std::vector<double> stripe_;  // the rows of the sources that were measured last
  std::vector<double> target_maxima_;
  std::vector<double> group_maxima_;
};

}  // namespace farlink
