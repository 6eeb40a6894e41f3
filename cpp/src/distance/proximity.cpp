#include "distance/proximity.hpp"

#include <numeric>

#include "distance/computed.hpp"
#include "distance/given.hpp"
#include "distance/kernels.hpp"

namespace farlink {

std::unique_ptr<Targets> Proximity::all_targets() const {
  std::vector<int> rows(size());
  std::iota(rows.begin(), rows.end(), 0);
  return targets(rows);
}

void Proximity::gather(int i, std::span<const int> rows, double* out) const {
  targets(rows)->distances(i, 0, static_cast<int>(rows.size()), out);
}

double Proximity::between(int i, int j) const {
  double distance = 0;
  gather(i, {&j, 1}, &distance);
  return distance;
}

std::unique_ptr<Proximity> make_proximity(Data data, const Method& method) {
  if (auto* table = std::get_if<Observations>(&data)) {
    return computed_proximity(std::move(*table), method);
  }
  if (auto* codes = std::get_if<Codes>(&data)) return bit_planes(std::move(*codes), method.metric);
  return given_proximity(**std::get_if<const GivenDistances*>(&data));
}

}  // namespace farlink
