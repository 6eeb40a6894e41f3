#pragma once

#include <memory>
#include <span>
#include <vector>

#include "distance/proximity.hpp"
#include "farlink/progress.hpp"

namespace farlink {

// The upper triangle of the distances between some rows, a line at a time.
class UpperTriangle {
 public:
  UpperTriangle(const Proximity& proximity, std::span<const int> rows, const Progress& progress);

  // Element j of the result, for j > i, is the distance from rows[i] to rows[j]. Ask for
  // i = 0, 1, 2, ... in turn.
  const double* line(int i);

 private:
  std::span<const int> rows_;
  Progress progress_;
  std::unique_ptr<Targets> targets_;
  std::vector<double> lines_;
};

}  // namespace farlink
