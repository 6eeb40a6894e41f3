#pragma once

#include "distance/metrics.hpp"
#include "distance/panels.hpp"
#include "distance/words.hpp"

namespace farlink {

// An angle between rows with missing values, where no row can be prepared alone. A kernel starts
// from whole rows and takes off what each has in the other's gaps, so a pair pays only for its own.
//
// A row is the kernel's words, then the number of its gaps, then their columns, four to a word.
// That list is made up with column d, which the kernel's words must cover.
class Gapped : public PanelProximity {
 public:
  [[nodiscard]] std::vector<int> first_copies() const final;

 protected:
  // A row with more than `most_gaps` has NaN for their number, and lists none.
  Gapped(Observations table, const Measure& measure, int words, int most_gaps);

  // The definition: it prepares the columns that the two share as if they were whole rows.
  [[nodiscard]] double settle(int i, int j) const final;

  // The distances of two pairs, from their sums of products and of squares about the means.
  [[nodiscard]] Doubles from_products(Doubles xy, Doubles xx, Doubles yy) const {
    const Doubles r = xy / root(xx * yy);
    return metrics::without_noise(1 -
                                  (measure_.metric == Metric::abscorrelation ? magnitude(r) : r));
  }

  Observations table_;
  Measure measure_;
  std::ptrdiff_t count_at_;  // the word that holds the number of gaps
};

// Spearman's distance in 16-bit integers, for rows of up to kMostRankedColumns.
inline constexpr int kMostRankedColumns = 1000;
std::unique_ptr<Proximity> gapped_ranks(Observations table, const Measure& measure);

}  // namespace farlink
