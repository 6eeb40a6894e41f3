#pragma once

#include <vector>

#include "distance/proximity.hpp"
#include "farlink/progress.hpp"
#include "linkage/merge.hpp"

namespace farlink {

// The textbook scheme on the whole proximity matrix, one merge at a time: O(n³) time and O(n²)
// memory. It is the definition that the fast algorithms are tested against.
class NaiveScheme {
 public:
  static constexpr int kMostRows = 10'000;

  // Starts with every row as a cluster of its own. Throws too-large past kMostRows.
  NaiveScheme(const Proximity& proximity, Linkage linkage);

  // The clusters that are left, each named by its lowest row, in rising order.
  [[nodiscard]] const std::vector<int>& clusters() const { return clusters_; }
  [[nodiscard]] int size(int cluster) const { return sizes_[cluster]; }
  // The height at which two different clusters would merge.
  [[nodiscard]] double distance(int a, int b) const;
  [[nodiscard]] bool done() const { return clusters_.size() < 2; }

  // Merges the closest pair of clusters, which keeps the lower name.
  Merge step();
  // Merges the clusters r < s, closest or not.
  void merge(int r, int s);

 private:
  [[nodiscard]] std::size_t cell(int a, int b) const;
  [[nodiscard]] Key closest_pair() const;
  [[nodiscard]] bool is_tied(int r, int s) const;

  Linkage linkage_;
  std::vector<int> clusters_;
  std::vector<int> sizes_;
  // Condensed. For a geometric linkage an entry is the square of a distance over unit_.
  std::vector<double> matrix_;
  double unit_ = 1;
};

std::vector<Merge> naive(const Proximity& proximity, Linkage linkage, const Progress& progress);

}  // namespace farlink
