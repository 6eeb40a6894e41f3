#include "search/moments.hpp"

#include <algorithm>
#include <cmath>

#include "distance/origin.hpp"
#include "distance/scale.hpp"
#include "simd.hpp"

namespace farlink {

Moments::Moments(const Observations& points, std::span<const int> rows)
    : d_(points.d), values_(rows.size() * (d_ + 1)) {
  const std::vector<double> origin = central_origin(points);
  double largest = 1e-200;
  double* centre = values_.data();
  for (const int row : rows) {
    for (std::size_t k = 0; k < d_; ++k) {
      centre[k] = points.row(row)[k] - origin[k];
      largest = greater(largest, std::fabs(centre[k]));
    }
    centre += d_ + 1;
  }
  // As high as sums of squares allow, which leaves the most room below.
  scale_ = normalising_factor(largest) * 0x1p48;
  for (double& x : values_) x *= scale_;
}

void Moments::merge(int a, int b, double share_a) {
  const double share_b = 1 - share_a;
  const double apart = move(a, b, share_b);
  double& variance = values_[a * (d_ + 1) + d_];
  variance = share_a * variance + share_b * of(b)[d_] + share_a * share_b * apart;
}

double Moments::move(int a, int b, double share) {
  double* moved = &values_[a * (d_ + 1)];
  const double* other = of(b);
  double apart = 0;
  for (std::size_t k = 0; k < d_; ++k) {
    const double gap = other[k] - moved[k];
    moved[k] += share * gap;
    apart += gap * gap;
  }
  return apart;
}

void Moments::keep(std::span<const int> slots) {
  std::vector<double> kept(slots.size() * (d_ + 1));
  double* to = kept.data();
  for (const int slot : slots) {
    for (std::size_t k = 0; k <= d_; ++k) *to++ = of(slot)[k];
  }
  values_ = std::move(kept);
}

void Moments::write(int slot, float* entry) const {
  for (std::size_t k = 0; k <= d_; ++k) entry[k] = static_cast<float>(of(slot)[k]);
}

double Moments::slack(int slot) const {
  double square = 0;
  for (std::size_t k = 0; k < d_; ++k) square += of(slot)[k] * of(slot)[k];
  return std::sqrt(square) * 0x1.4p-23 + 0x1p-55;
}

float Moments::reach(int slot, double slack, double square) const {
  const double distance = std::sqrt(square) * scale_ + slack;
  return static_cast<float>(lesser(distance * distance * (1 + 2e-5) - of(slot)[d_], 1e38));
}

}  // namespace farlink
