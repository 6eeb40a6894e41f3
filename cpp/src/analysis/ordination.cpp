#include <utility>

#include "analysis/eigenpairs.hpp"
#include "analysis/sample.hpp"
#include "distance/scale.hpp"
#include "farlink/groups.hpp"
#include "memory.hpp"
#include "search/scan.hpp"

namespace farlink {
namespace {

// Placing the other rows takes a distance to each sampled row. Past this many distances for each
// pair of a full sample, the sample shrinks, but not below kLeastSample.
constexpr double kPlacingCost = 10;
constexpr double kLeastSample = 300;
// An eigenvalue below this share of the trace is rounding error.
constexpr double kNegligible = 1e-13;

// Rows that are stored side by side, so that a product reads its vectors once for all of them.
constexpr int kBand = 4;

// The sum of line[j] × vectors[j].
[[gnu::noinline]] Doubles weigh(const double* line, const Doubles* vectors, int count) {
  Doubles sum{};
  for (int j = 0; j < count; ++j) sum += line[j] * vectors[j];
  return sum;
}

[[gnu::noinline]] void spread(const double* line, Doubles factor, Doubles* to, int count) {
  for (int j = 0; j < count; ++j) to[j] += line[j] * factor;
}

// Multiplies by a band of the upper triangle and by its mirror image, from the diagonal on.
[[gnu::noinline]] void multiply_band(const double* band, const Doubles* vectors, Doubles* to,
                                     int count) {
  const Doubles a = vectors[0];
  const Doubles b = vectors[1];
  const Doubles c = vectors[2];
  const Doubles d = vectors[3];
  Doubles sums[kBand]{};
  for (int j = 0; j < count; ++j, band += kBand) {
    const Doubles vector = vectors[j];
    sums[0] += band[0] * vector;
    sums[1] += band[1] * vector;
    sums[2] += band[2] * vector;
    sums[3] += band[3] * vector;
    to[j] += (band[0] * a + band[1] * b) + (band[2] * c + band[3] * d);
  }
  to[0] += sums[0];
  to[1] += sums[1];
  to[2] += sums[2];
  to[3] += sums[3];
}

// Turns distances into minus half their squares, in a unit that keeps those from overflowing.
[[gnu::noinline]] double to_products(double* line, std::size_t count, double unit) {
  double sum = 0;
  for (std::size_t j = 0; j < count; ++j)
    sum += line[j] = -0.5 * (line[j] * unit) * (line[j] * unit);
  return sum;
}

// Copies a row into its band, and returns the greatest distance so far.
[[gnu::noinline]] double lay_out(const double* line, int count, double* band, double greatest) {
  for (int j = 0; j < count; ++j, band += kBand) {
    *band = line[j];
    if (line[j] > greatest) greatest = line[j];
  }
  return greatest;
}

VectorPair centred(VectorPair vectors) {
  Doubles sum{};
  for (const Doubles x : vectors) sum += x;
  for (Doubles& x : vectors) x -= sum / static_cast<double>(vectors.size());
  return vectors;
}

// X'X for centred points X. It has the eigenvalues of XX', which is the matrix below.
struct Scatter final : SymmetricMatrix {
  explicit Scatter(Observations rows) : points(std::move(rows)) {
    double widest = 0;
    std::vector<double> means(points.d);
    const std::vector<Extent> extents = column_extents(points);
    for (const Extent extent : extents) widest = greater(widest, extent.width());
    unit = widest > 0 ? normalising_factor(widest) : 1;
    for (int i = 0; i < points.n; ++i) {
      double* row = points.row(i);
      for (int k = 0; k < points.d; ++k) means[k] += row[k] = (row[k] - extents[k].low) * unit;
    }
    for (int i = 0; i < points.n; ++i) {
      double* row = points.row(i);
      for (int k = 0; k < points.d; ++k) {
        row[k] -= means[k] / points.n;
        trace += row[k] * row[k];
      }
    }
  }

  [[nodiscard]] int size() const override { return points.d; }

  [[nodiscard]] VectorPair times(const VectorPair& vectors) const override {
    VectorPair products(points.d);
    for (int i = 0; i < points.n; ++i) {
      const double* row = points.row(i);
      spread(row, weigh(row, vectors.data(), points.d), products.data(), points.d);
    }
    return products;
  }

  Observations points;
  double unit;
  double trace = 0;
};

// Gower's matrix: minus half the squared distances, centred by row and by column.
struct InnerProducts final : SymmetricMatrix {
  InnerProducts(const Proximity& proximity, std::span<const int> rows, const Progress& progress)
      : n(static_cast<int>(rows.size())) {
    require_memory(n, 8.0 * static_cast<double>(pair_count(n)), 2);
    double widest = 0;
    const Lines lines = exact_lines(proximity, {rows.begin(), rows.end()});
    scan_triangle(lines, progress, [&](int i, const double* line) {
      const int lane = i % kBand;
      if (lane == 0) bands.emplace_back(static_cast<std::size_t>(n - i + 1) * kBand);
      double* after_diagonal = &bands.back()[(lane + 1) * kBand + lane];
      if (i + 1 < n) widest = lay_out(line + i + 1, n - i - 1, after_diagonal, widest);
    });
    unit = widest > 0 ? normalising_factor(widest) : 1;
    for (auto& band : bands) trace -= 2 * to_products(band.data(), band.size(), unit) / n;
  }

  [[nodiscard]] int size() const override { return n; }

  [[nodiscard]] VectorPair times_uncentred(VectorPair vectors) const {
    vectors.resize(n + kBand);
    VectorPair products(n + kBand);
    for (int i = 0; i < n; i += kBand) {
      multiply_band(bands[i / kBand].data(), &vectors[i], &products[i], n - i);
    }
    products.resize(n);
    return products;
  }

  [[nodiscard]] VectorPair times(const VectorPair& vectors) const override {
    return centred(times_uncentred(centred(vectors)));
  }

  int n;
  std::vector<std::vector<double>> bands;  // column by column; zeros up to the diagonal
  double unit;
  double trace = 0;
};

Ordination finish(const VectorPair& places, Doubles values, double trace, double unit, int used) {
  Ordination result{.explained = {0, 0}, .rows_used = used};
  for (int side = 0; side < 2; ++side) {
    result.axes[side].resize(places.size());
    if (values[side] <= kNegligible * trace) continue;
    result.explained[side] = values[side] / trace;
    double farthest = 0;
    for (const Doubles place : places) {
      if (std::fabs(place[side]) > std::fabs(farthest)) farthest = place[side];
    }
    for (std::size_t i = 0; i < places.size(); ++i) {
      result.axes[side][i] = places[i][side] / std::copysign(unit, farthest);
    }
  }
  return result;
}

Ordination from_points(const Observations& points, const Progress& progress) {
  const Scatter scatter(points);
  const auto [values, directions] = leading_eigenpairs(scatter, progress);
  VectorPair places(points.n);
  for (int i = 0; i < points.n; ++i) {
    places[i] = weigh(scatter.points.row(i), directions.data(), points.d);
  }
  return finish(places, values, scatter.trace, scatter.unit, points.n);
}

Ordination from_distances(const Proximity& proximity, Sampling sampling, const Progress& progress) {
  const int n = proximity.size();
  const double size = sampling.size;
  sampling.size =
      static_cast<int>(lesser(size, greater(kLeastSample, kPlacingCost * size * size / 2 / n)));
  Strata sample(std::vector<int>(n, 1), n);
  sample.thin(sampling);
  const int used = sample.kept(0);
  const double placing = used < n ? 0.5 : 1;

  const InnerProducts matrix(proximity, sample.rows, progress.stage(0, placing / 2));
  const auto [values, vectors] = leading_eigenpairs(matrix, progress.stage(placing / 2, placing));
  const Doubles lengths = root(values);
  VectorPair places(n);
  for (int i = 0; i < used; ++i) places[sample.rows[i]] = vectors[i] * lengths;
  if (used == n) return finish(places, values, matrix.trace, matrix.unit, used);

  // Gower's formula for adding a point. It gives a sampled row the place that it has.
  const VectorPair sums = matrix.times_uncentred(vectors);
  Doubles offset{};
  for (const Doubles sum : sums) offset += sum / static_cast<double>(used);
  const auto targets = proximity.targets(sample.rows);
  std::vector<double> line(used);
  for (int row = 0, next = 0; row < n; ++row) {
    if (next < used && row == sample.rows[next]) {
      progress(placing + placing * ++next / used);
      continue;
    }
    targets->distances(row, 0, used, line.data());
    to_products(line.data(), used, matrix.unit);
    places[row] = (weigh(line.data(), vectors.data(), used) - offset) / lengths;
  }
  return finish(places, values, matrix.trace, matrix.unit, used);
}

}  // namespace

Ordination principal_coordinates(Data data, const Method& method, Sampling sampling,
                                 const Progress& progress) {
  const auto proximity = make_proximity(std::move(data), method);
  const Observations* points = method.metric == Metric::euclidean ? proximity->points() : nullptr;
  return points != nullptr ? from_points(*points, progress)
                           : from_distances(*proximity, sampling, progress);
}

}  // namespace farlink
