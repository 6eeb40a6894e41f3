#include "distance/computed.hpp"

#include "distance/codes.hpp"
#include "distance/kernels.hpp"
#include "distance/prepare.hpp"
#include "distance/rows.hpp"

namespace farlink {
namespace {

// Up to this many columns, Manhattan distances gain more from a spatial index than from packing.
constexpr int kMostIndexedColumns = 8;

// A kernel for tables of some kind, or null.
std::unique_ptr<Proximity> specialised(Observations& table, const Measure& measure) {
  switch (measure.metric) {
    case Metric::hamming:
    case Metric::differences:
      if (auto codes = codes_of(table)) return bit_planes(std::move(*codes), measure.metric);
      return nullptr;
    case Metric::manhattan:
      return table.d > kMostIndexedColumns ? overlaps(table, measure) : nullptr;
    case Metric::braycurtis:
    case Metric::jaccard:
      return overlaps(table, measure);
    case Metric::canberra:
    case Metric::minkowski:
      return looked_up(table, measure);
    case Metric::cosine:
      return measure.missing ? nullptr : sparse_cosine(table);
    default:
      return nullptr;
  }
}

}  // namespace

std::unique_ptr<Proximity> computed_proximity(Observations table, const Method& method) {
  Measure measure = prepare(table, method);
  if (auto proximity = specialised(table, measure)) return proximity;
  if (is_angle(measure.metric)) {
    if (measure.missing) return gapped_angles(std::move(table), measure);
    for (int i = 0; i < table.n; ++i) normalise(row_of(table, i), measure.metric);
    measure.largest = 1;
  }
  return summed(std::move(table), measure);
}

}  // namespace farlink
