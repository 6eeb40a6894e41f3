#pragma once

#include "distance/measure.hpp"
#include "distance/proximity.hpp"

// The ways to compute the distances of a prepared table. One that gives null does not suit it,
// and leaves it as it was.
namespace farlink {

// Sums over the columns, in doubles. Under an angle, the rows must be whole and of length 1.
std::unique_ptr<Proximity> summed(Observations table, const Measure& measure);

// Differences and Hamming's distance, 64 columns at a time.
std::unique_ptr<Proximity> bit_planes(Codes codes, Metric metric);

// Bray-Curtis, Jaccard and Manhattan on whole numbers from 0, with the bits of `summed`.
std::unique_ptr<Proximity> overlaps(const Observations& table, const Measure& measure);

// Canberra and Minkowski on whole numbers, with the bits of `summed`.
std::unique_ptr<Proximity> looked_up(Observations& table, const Measure& measure);

// Cosine and the correlations, on the columns that each pair shares. Spearman's rows hold ranks.
std::unique_ptr<Proximity> gapped_angles(Observations table, const Measure& measure);

// Cosine on rows that are mostly zeros.
std::unique_ptr<Proximity> sparse_cosine(Observations& table);

}  // namespace farlink
