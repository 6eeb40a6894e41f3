#pragma once

#include <span>
#include <vector>

#include "farlink/progress.hpp"
#include "linkage/merge.hpp"
#include "simd.hpp"

namespace farlink {

// A cluster's nearest neighbour: of several, the one with the lowest name.
struct Neighbour {
  double distance;
  int cluster;
  bool crowded;  // false only if no other cluster is as near
};

inline constexpr Neighbour kNoNeighbour{kInfinity, 0, false};

// The clusters of a job under way, each named by its lowest row. Their distances may be in any
// measure that sorts as heights do.
class Clusters {
 public:
  virtual ~Clusters() = default;

  virtual Neighbour nearest(int cluster) = 0;
  // The new cluster keeps the lower name. Returns the height of the merge.
  virtual double merge(Key pair) = 0;

  // Whether a third cluster is as near to either of a mutual pair as they are to each other.
  bool is_tied(Key pair) { return nearest(pair.low).crowded || nearest(pair.high).crowded; }
};

// Merges the closest pair until one cluster is left, in the textbook order, whatever the linkage.
// Each cluster remembers a neighbour, and looks again only when that pair would be next but has
// changed (Müllner's generic algorithm, 2011).
//
// `neighbours` holds each row's `listed` nearest among some others, in order: of any two rows, one
// saw the other. It is made up with kNoNeighbour, which is all that a row in a cluster already has.
// `merges` is filled.
void greedy(Clusters& clusters, const std::vector<Neighbour>& neighbours, int listed,
            std::span<Merge> merges, const Progress& progress);

}  // namespace farlink
