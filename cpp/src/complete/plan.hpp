#pragma once

#include <cstdint>
#include <span>

#include "linkage/traits.hpp"

namespace farlink {

// One stage of complete linkage. It changes the time and the memory, never the tree.
struct Step {
  enum class Route : std::uint8_t {
    space,   // only where the job has boxes
    round,   // on neighbour lists
    level,   // only after a round with no screen
    matrix,  // on the stored distances of all clusters
    floats,  // on the same, rounded to floats and settled exactly
    rows,    // on those rows of that matrix that a chain asks for
  };

  Route route;
  bool screened = false;  // a round, floats or rows hold rough squares
  int neighbours = 0;     // in each list of a round
  double budget = 0;      // the nanoseconds of an epoch in space, or the bytes of rows
  int parts = 0;          // if not 0, space runs one epoch, as a pass with this many tiles
};

// After a round with no screen, no two clusters are closer than `distance`.
struct Floor {
  double distance = 0;
  int clusters = 0;  // how many had too many neighbours at just that distance to list them
};

// What a step came to.
struct Outcome {
  Step step;
  int before;  // clusters
  int after;
  bool blurred = false;  // the screen or floats could not tell enough neighbours apart
  Floor floor;
  double spent = 0;  // on the searches of a shared epoch. It is infinite if a part gave up.
};

// Chooses the next step for this many clusters. `job.rows` counts the distinct ones.
Step plan_complete(const Job& job, int clusters, std::span<const Outcome> past);

}  // namespace farlink
