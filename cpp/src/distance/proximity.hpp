#pragma once

#include <memory>
#include <span>

#include "farlink/data.hpp"
#include "farlink/method.hpp"
#include "simd.hpp"

namespace farlink {

// A list of rows, laid out so that the distances to all of them come quickly.
class Targets {
 public:
  virtual ~Targets() = default;

  // Writes the distance from sources[s] to target t at out[s * stride + t], for every t in
  // [first, last). Several sources at once are faster than one. A target that is the source
  // itself gives 0.
  virtual void distances(std::span<const int> sources, int first, int last, double* out,
                         std::size_t stride) const = 0;

  void distances(int source, int first, int last, double* out) const {
    distances({&source, 1}, first, last, out, 0);
  }
};

// What a distance rises with: this norm of the difference of two rows of `table`, summed in column
// order. The table then has no missing value, and none so large that a square could overflow.
enum class Norm { none, squares, manhattan, chebyshev };

// The proximity matrix, never stored: every algorithm reads distances through this, whether they
// are given or computed. Each call gives the same bits for a pair, and throws Error rather than
// return a distance that is not a finite number from 0 up.
class Proximity {
 public:
  virtual ~Proximity() = default;

  [[nodiscard]] virtual int size() const = 0;

  // The fast way to many distances. Given distances are fastest with the rows in rising order.
  [[nodiscard]] virtual std::unique_ptr<Targets> targets(std::span<const int> rows) const = 0;
  [[nodiscard]] std::unique_ptr<Targets> all_targets() const;

  // out[k] is the distance from row i to rows[k]. For a few scattered pairs.
  virtual void gather(int i, std::span<const int> rows, double* out) const;
  [[nodiscard]] double between(int i, int j) const;

  // About how many nanoseconds a pair takes through `targets`, or 0 if the distances are given.
  [[nodiscard]] virtual double pair_cost() const { return 0; }

  // For each row, the first that is stored as the same bytes. Empty if the distances are given.
  [[nodiscard]] virtual std::vector<int> first_copies() const { return {}; }

  // The rows that distances are computed from, or null if they are given. Unless there is a norm,
  // they may be packed in any way.
  [[nodiscard]] virtual const Observations* table() const { return nullptr; }

  // Under `manhattan` and `chebyshev`, the distance is the norm itself.
  [[nodiscard]] virtual Norm norm() const { return Norm::none; }

  // The rows as points, if the distance is `from_squared` of their squared Euclidean distance.
  // Otherwise null.
  [[nodiscard]] const Observations* points() const {
    return norm() == Norm::squares ? table() : nullptr;
  }
  // Whether the rows of `table` are points but for a few odd ones, which have missing values. There
  // is then no norm.
  static constexpr int kLeastRowsPerOdd = 6;
  [[nodiscard]] virtual bool has_odd_rows() const { return false; }
  [[nodiscard]] virtual bool is_odd(int /*row*/) const { return false; }
  // How far apart two points are whose distance is that of such a pair.
  [[nodiscard]] virtual double length_of(double distance) const { return distance; }

  // Whether the distance is `from_squares` of those rows of `table` that are not odd, though it may
  // not rise with them.
  [[nodiscard]] virtual bool has_products() const { return norm() == Norm::squares; }
  [[nodiscard]] virtual Doubles from_squares(Doubles squares) const { return squares; }
  [[nodiscard]] double from_squared(double squared) const {
    return from_squares(splat(squared))[0];
  }
  // `from_squared` rounds: squares closer than this, plus one part in 1e12, may be one distance.
  [[nodiscard]] virtual double squared_resolution() const { return 0; }
};

// Checks and scales the data, and prepares them for the method's metric.
std::unique_ptr<Proximity> make_proximity(Data data, const Method& method);

}  // namespace farlink
