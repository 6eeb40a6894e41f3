#pragma once

#include "distance/proximity.hpp"

namespace farlink {

// A panel holds this many rows, word by word. The lanes of a vector then run across pairs, so each
// distance is summed in column order and has the same bits as R's.
inline constexpr std::ptrdiff_t kPanelRows = 8;
inline constexpr std::ptrdiff_t kPanelVectors = kPanelRows / 2;

// Why two rows have no distance.
enum class Undefined { nothing_shared, constant, both_empty, too_large };

[[noreturn]] void refuse_pair(Undefined why, int i, int j);

// Distances that a kernel computes as they are asked for. Each row is stored as 64-bit words,
// which are its values or whatever the kernel has packed them into.
class PanelProximity : public Proximity {
 public:
  [[nodiscard]] int size() const final { return rows_.n; }
  [[nodiscard]] std::unique_ptr<Targets> targets(std::span<const int> rows) const final;
  [[nodiscard]] double pair_cost() const final { return pair_cost_; }
  [[nodiscard]] std::vector<int> first_copies() const override;
  [[nodiscard]] const Observations* table() const final { return &rows_; }

 protected:
  // Writes the distances from row x to every row of `count` panels. Where one is undefined or
  // unsure, it comes out as NaN or infinity, and the result is false.
  virtual bool measure(const double* x, const double* panels, int count, double* out) const = 0;

  // The distance of a pair that `measure` has left open. Throws Error if there is none.
  [[nodiscard]] virtual double settle(int i, int j) const = 0;

  // Makes n rows of zeros.
  void allocate(int n, int words);
  [[nodiscard]] std::ptrdiff_t panel_size() const { return rows_.d * kPanelRows; }

  Observations rows_;
  double pair_cost_ = 0;

 private:
  class Panels;
};

// Stores two distances, and keeps track of whether all so far are finite.
class Output {
 public:
  explicit Output(double* out) : out_(out) {}

  [[gnu::always_inline]] void add(Doubles distances) {
    store(out_, distances);
    out_ += 2;
    faults_ += distances * 0;
  }
  [[nodiscard]] bool is_finite() const { return faults_[0] + faults_[1] == 0; }

 private:
  double* out_;
  Doubles faults_{};
};

}  // namespace farlink
