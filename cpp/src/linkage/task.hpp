#pragma once

#include <span>
#include <vector>

#include "farlink/condensed.hpp"
#include "linkage/merge.hpp"
#include "pass.hpp"

namespace farlink {

// A linkage under way. It pauses at each pass, so that other cores can run some of the tiles.
class Task {
 public:
  // A pass, and the part of the job's progress that it takes.
  struct Pause {
    const Pass* pass = nullptr;
    double from = 0;
    double to = 0;
  };

  virtual ~Task() = default;

  // Works up to the next pass. When it gives none, `merges` holds them all, in textbook order.
  virtual Pause advance(const Progress& progress) = 0;
  // Takes each tile of the pass once, in any order.
  virtual void accept(std::span<const std::byte> result) = 0;

  std::vector<Merge> merges;
};

// Advances a task, and runs its passes on this core, until one costs `least_shared` nanoseconds.
// That one is left open in the scanner.
Task::Pause work_alone(Task& task, Scanner& scanner, const Progress& progress,
                       double least_shared = kInfinity);

// Stores a tile of lines.
void accept_lines(std::span<const std::byte> result, CondensedMatrix& matrix);

}  // namespace farlink
