#pragma once

#include "complete/forest.hpp"
#include "pass.hpp"

namespace farlink {

// Stored rows of floats: the screen's rough squares or, if it is null, the distances. Only the
// pairs of points that could decide a merge are measured.
class RoughRows {
 public:
  virtual ~RoughRows() = default;

  virtual void accept(const TileResult<float>& tile) = 0;
  // Returns false if it stopped because those pairs are too many.
  virtual bool merge_all(Forest& forest, const Progress& progress) = 0;
};

// With a budget of 0, a pass must give it every line. Otherwise it needs a screen, reads rows as a
// chain needs them, and stops with clusters left if they come to that many bytes. The arguments
// must outlive it.
std::unique_ptr<RoughRows> rough_rows(const Proximity& proximity, const Screen* screen,
                                      const Groups& groups, double budget);

}  // namespace farlink
