#pragma once

#include <span>
#include <vector>

#include "farlink/data.hpp"

namespace farlink {

// The centre and variance of each cluster. Between two clusters, the squared distance of the
// centres plus both variances is the mean squared distance, and so a lower bound on the largest.
// They are kept about a central origin and in a unit at which floats hold them well.
class Moments {
 public:
  // One cluster for each of these rows.
  Moments(const Observations& points, std::span<const int> rows);

  // Cluster a, of `share_a` of the merged rows, takes in cluster b.
  void merge(int a, int b, double share_a);

  // Moves the centre of a by this share of the way to that of b, and returns the square of that
  // way.
  double move(int a, int b, double share);

  // Keeps these clusters, in this order.
  void keep(std::span<const int> slots);

  // Writes a cluster's centre and then its variance.
  void write(int slot, float* entry) const;

  // What a centre's rounding to floats could take off a distance from it.
  [[nodiscard]] double slack(int slot) const;

  // A bound on the mean, computed in floats and without this cluster's own variance, is at most
  // this if no pair's squared distance is above `square`.
  [[nodiscard]] float reach(int slot, double slack, double square) const;

 private:
  [[nodiscard]] const double* of(int slot) const { return &values_[slot * (d_ + 1)]; }

  std::size_t d_;
  double scale_;
  std::vector<double> values_;
};

}  // namespace farlink
