// Block Lanczos with thick restarts, in Davidson's form: find the best two vectors within a small
// basis, and add their residuals to it. With two at a time, a repeated eigenvalue is found twice.

#include "analysis/eigenpairs.hpp"

#include "analysis/sample.hpp"

namespace farlink {
namespace {

constexpr int kLargestBasis = 24;
constexpr int kKeptAtRestart = 8;
// Of a residual, against the largest eigenvalue.
constexpr double kTolerance = 1e-9;
// Only a second eigenvalue that all but equals the third takes this long, and then either serves.
constexpr int kMostSteps = 200;
constexpr int kJacobiSweeps = 12;

using Square = double[kLargestBasis][kLargestBasis];

[[gnu::noinline]] double inner(const double* a, const double* b, int n) {
  double sum = 0;
  for (int i = 0; i < n; ++i) sum += a[i] * b[i];
  return sum;
}

[[gnu::noinline]] void add_multiple(double* to, double factor, const double* from, int n) {
  for (int i = 0; i < n; ++i) to[i] += factor * from[i];
}

[[gnu::noinline]] void rotate(double* a, double* b, int count, int stride, double tangent) {
  const double cosine = 1 / std::sqrt(1 + tangent * tangent);
  for (int k = 0; k < count * stride; k += stride) {
    const double first = a[k];
    a[k] = cosine * (first - tangent * b[k]);
    b[k] = cosine * (b[k] + tangent * first);
  }
}

// Jacobi's method. It leaves the eigenvalues on the diagonal, and their vectors in `vectors`' rows.
void diagonalise(Square& matrix, Square& vectors, int size) {
  for (int i = 0; i < size; ++i) vectors[i][i] = 1;
  for (int sweep = 0; sweep < kJacobiSweeps; ++sweep) {
    for (int p = 0; p < size; ++p) {
      for (int q = p + 1; q < size; ++q) {
        if (std::fabs(matrix[p][q]) < 1e-20) continue;
        const double ratio = (matrix[q][q] - matrix[p][p]) / (2 * matrix[p][q]);
        const double tangent = 1 / (ratio + std::copysign(std::sqrt(1 + ratio * ratio), ratio));
        rotate(matrix[p], matrix[q], size, 1, tangent);
        rotate(&matrix[0][p], &matrix[0][q], size, kLargestBasis, tangent);
        rotate(vectors[p], vectors[q], size, 1, tangent);
      }
    }
  }
}

// Orthonormal vectors. Each row holds one, followed by its product with the matrix.
struct Basis {
  explicit Basis(int length) : length(length), values(std::size_t{2} * kLargestBasis * length) {}

  [[nodiscard]] double* row(int i) { return &values[std::size_t{2} * length * i]; }
  [[nodiscard]] const double* row(int i) const { return &values[std::size_t{2} * length * i]; }

  // Adds the part of a vector that is new, unless that is only rounding error.
  void add(const double* vector) {
    double* added = row(n);
    std::memcpy(added, vector, length * sizeof(double));
    double norm = 0;
    for (int pass = 0; pass < 3; ++pass) {
      for (int i = 0; i < n; ++i)
        add_multiple(added, -inner(added, row(i), length), row(i), length);
      norm = std::sqrt(inner(added, added, length));
      if (norm == 0) return;
      for (int k = 0; k < length; ++k) added[k] /= norm;
    }
    if (norm > 0.5 && n < length) ++n;
  }

  // Rows `first` and `second`, which may be one row, side by side.
  [[nodiscard]] VectorPair pair(int first, int second) const {
    VectorPair both(length);
    for (int k = 0; k < length; ++k) both[k] = Doubles{row(first)[k], row(second)[k]};
    return both;
  }

  // The `count` best approximations to eigenvectors within this basis, the greatest first.
  [[nodiscard]] Basis ritz_vectors(int count) const {
    Square small;
    Square weights{};
    for (int i = 0; i < n; ++i) {
      for (int j = 0; j <= i; ++j)
        small[i][j] = small[j][i] = inner(row(i), row(j) + length, length);
    }
    diagonalise(small, weights, n);
    Basis best(length);
    for (; best.n < lesser(count, n); ++best.n) {
      int top = 0;
      for (int i = 1; i < n; ++i) top = small[i][i] > small[top][top] ? i : top;
      small[top][top] = -kInfinity;
      for (int i = 0; i < n; ++i)
        add_multiple(best.row(best.n), weights[top][i], row(i), 2 * length);
    }
    return best;
  }

  int n = 0;
  int length;
  std::vector<double> values;
};

}  // namespace

Eigenpairs leading_eigenpairs(const SymmetricMatrix& matrix, const Progress& progress) {
  const int length = matrix.size();
  Basis basis(length);
  Random random(1);
  std::vector<double> start(length);
  for (int side = 0; side < 2; ++side) {
    for (double& x : start) x = random.below(1 << 30) - 0x1p29 + 0.5;
    basis.add(start.data());
  }

  for (int step = 0, known = 0;; ++step) {
    progress(step / (step + 10.0));
    const VectorPair products = matrix.times(basis.pair(known, basis.n - 1));
    for (int k = 0; k < length; ++k) {
      basis.row(known)[length + k] = products[k][0];
      basis.row(basis.n - 1)[length + k] = products[k][1];
    }
    if (basis.n + 2 > kLargestBasis) basis = basis.ritz_vectors(kKeptAtRestart);
    known = basis.n;

    Basis best = basis.ritz_vectors(2);
    Doubles values{};
    for (int side = 0; side < best.n; ++side) {
      double* residual = best.row(side) + length;
      values[side] = inner(best.row(side), residual, length);
      add_multiple(residual, -values[side], best.row(side), length);
      if (std::sqrt(inner(residual, residual, length)) > kTolerance * values[0])
        basis.add(residual);
    }
    if (basis.n == known || step == kMostSteps) return {values, best.pair(0, 1)};
  }
}

}  // namespace farlink
