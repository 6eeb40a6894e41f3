#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace farlink {

enum class Linkage { complete, single, average, weighted, ward, ward1, centroid, median };

enum class Metric {
  euclidean,
  sqeuclidean,
  manhattan,
  chebyshev,
  minkowski,
  cosine,
  correlation,
  abscorrelation,
  spearman,
  canberra,
  braycurtis,
  hamming,
  jaccard,
  gower,
  differences,
  greatcircle,
};

enum class Scale { none, zscore, range };
enum class Algorithm { automatic, naive, clink, slink };

// The public names, in the order of each enumeration.
inline constexpr std::array<std::string_view, 8> kLinkageNames{
    "complete", "single", "average", "weighted", "ward", "ward1", "centroid", "median"};
inline constexpr std::array<std::string_view, 16> kMetricNames{
    "euclidean",   "sqeuclidean",    "manhattan",   "chebyshev",  "minkowski",  "cosine",
    "correlation", "abscorrelation", "spearman",    "canberra",   "braycurtis", "hamming",
    "jaccard",     "gower",          "differences", "greatcircle"};
inline constexpr std::array<std::string_view, 3> kScaleNames{"none", "zscore", "range"};
inline constexpr std::array<std::string_view, 4> kAlgorithmNames{"auto", "naive", "clink", "slink"};

// These linkages are defined by cluster centres, so they need Euclidean distances.
constexpr bool is_geometric(Linkage linkage) {
  return linkage == Linkage::ward || linkage == Linkage::centroid || linkage == Linkage::median;
}

// These metrics are 1 less the cosine of an angle between two rows, or of its like.
constexpr bool is_angle(Metric metric) {
  return metric == Metric::cosine || metric == Metric::correlation ||
         metric == Metric::abscorrelation || metric == Metric::spearman;
}

// How data become a tree. Metric, p and scale do not apply to given distances. The caller has
// ruled out the combinations that web/src/model/conflicts.ts lists.
struct Method {
  Linkage linkage = Linkage::complete;
  Metric metric = Metric::euclidean;
  double p = 2;
  Scale scale = Scale::none;
  Algorithm algorithm = Algorithm::automatic;
};

}  // namespace farlink
