#pragma once

#include "distance/proximity.hpp"
#include "farlink/method.hpp"

// What a planner may know of a linkage and of a job's distances.
namespace farlink {

// A merge never brings a third cluster nearer than the nearer of the two was, so a
// nearest-neighbour chain finds the textbook merges.
constexpr bool is_reducible(Linkage linkage) {
  return linkage != Linkage::centroid && linkage != Linkage::median;
}

struct Job {
  double rows;
  double columns;    // 0 if there is no table
  double pair_cost;  // in nanoseconds
  Norm norm;
  bool has_products = norm == Norm::squares;
  bool has_odd_rows = false;
  bool has_few_ties = false;  // by a sample, where that matters
  int cores = 1;

  static Job of(const Proximity& proximity) {
    const Observations* table = proximity.table();
    return {1.0 * proximity.size(), table != nullptr ? table->d : 0.0, proximity.pair_cost(),
            proximity.norm(),       proximity.has_products(),          proximity.has_odd_rows()};
  }

  [[nodiscard]] bool is_given() const { return pair_cost == 0; }
  // The distance rises with the Euclidean one, so clusters have centres.
  [[nodiscard]] bool has_points() const { return norm == Norm::squares; }
  [[nodiscard]] bool is_screenable() const { return has_points() || has_odd_rows; }
  // Boxes bound the distance. Under other norms they do so within a factor of √columns, which is
  // of use in few columns only.
  [[nodiscard]] bool has_boxes() const {
    constexpr double kMostColumnsOfOtherNorms = 4;
    return has_points() || (norm != Norm::none && columns <= kMostColumnsOfOtherNorms);
  }
};

}  // namespace farlink
