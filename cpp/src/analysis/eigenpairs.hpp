#pragma once

#include <vector>

#include "farlink/progress.hpp"
#include "simd.hpp"

namespace farlink {

// Two vectors side by side, so that one pass over a matrix multiplies both.
using VectorPair = std::vector<Doubles>;

// A symmetric matrix that is known only by its products. Its entries should be of order 1.
class SymmetricMatrix {
 public:
  virtual ~SymmetricMatrix() = default;
  [[nodiscard]] virtual int size() const = 0;
  [[nodiscard]] virtual VectorPair times(const VectorPair& vectors) const = 0;
};

struct Eigenpairs {
  Doubles values;
  VectorPair vectors;  // of length 1
};

// The two greatest eigenvalues, by sign and not by magnitude. A matrix of size 1 has a second of 0.
Eigenpairs leading_eigenpairs(const SymmetricMatrix& matrix, const Progress& progress);

}  // namespace farlink
