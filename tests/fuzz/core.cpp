// A libFuzzer target. Whatever the input, each entry point gives a sound result or throws Error.

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>

#include "complete/complete.hpp"
#include "distance/mirrored.hpp"
#include "farlink/analysis.hpp"
#include "farlink/cluster.hpp"
#include "farlink/condensed.hpp"
#include "farlink/error.hpp"
#include "farlink/steps.hpp"
#include "input.hpp"
#include "linkage/centres.hpp"
#include "linkage/chain.hpp"
#include "linkage/single_merges.hpp"
#include "linkage/spanning_tree.hpp"
#include "linkage/stored_rows.hpp"

namespace farlink::fuzz {
namespace {

constexpr int kMostRows = 70;
constexpr double kOne = 1 + 1e-12;  // as a mean of many ones may round

void require(bool holds, const char* claim) {
  if (holds) return;
  std::fprintf(stderr, "It is not true that %s.\n", claim);
  std::abort();
}

void require_sound(const Tree& tree) {
  std::vector<int> uses(2 * tree.n - 2);
  for (int m = 0; m < tree.n - 1; ++m) {
    require(tree.left[m] < tree.right[m] && tree.right[m] < tree.n + m, "children come first");
    require(++uses[tree.left[m]] == 1 && ++uses[tree.right[m]] == 1, "a node has one parent");
    require(std::isfinite(tree.height[m]) && tree.height[m] >= 0, "heights are finite, from 0");
  }
}

void require_same(const Tree& a, const Tree& b) {
  require(a.height == b.height, "exact routes give the same heights");
  require(a.left == b.left && a.right == b.right, "exact routes give the same merges");
  require(a.ties == b.ties, "exact routes give the same ties");
}

Input* planning = nullptr;

// Any step that is allowed, and in the end one that finishes.
Step any_step(const Job& job, int /*clusters*/, std::span<const Outcome> past) {
  using Route = Step::Route;
  const auto route = static_cast<Route>(planning->below(6));
  const bool has_floor = !past.empty() && past.back().floor.clusters > 0;
  if (past.size() > 6 || (route == Route::level && !has_floor) ||
      (route == Route::space && job.norm == Norm::none)) {
    return {Route::matrix};
  }
  const bool screens = job.is_screenable() && route != Route::space && route != Route::level &&
                       route != Route::matrix;
  return {route, screens && planning->below(2) == 0, 1 + planning->below(8),
          (route == Route::space ? 1000.0 : 100.0) * (1 + planning->byte()),
          route == Route::space ? planning->below(4) : 0};
}

// `cluster` keeps its fast routes for large data. Here they run on any.
void compare_routes(Input& input, const Data& data, const Method& method, const Tree& tree) {
  const auto proximity = make_proximity(data, method);
  const auto tree_of = [&](const std::vector<Merge>& merges) {
    Tree built = build_tree(tree.n, merges);
    require_sound(built);
    return built;
  };
  const bool has_points = proximity->points() != nullptr;
  const Tree exact = tree_of(by_stored_rows(*proximity, method.linkage, {}));
  if (method.linkage == Linkage::complete) {
    planning = &input;
    Scanner scanner(*proximity);
    const auto task = complete_linkage(*proximity, scanner, 1, any_step);
    work_alone(*task, scanner, {});
    require_same(tree_of(task->merges), exact);
    if (method.algorithm != Algorithm::clink) require_same(tree, exact);
  } else if (method.linkage == Linkage::single) {
    const auto span = proximity->norm() != Norm::none && input.below(2) == 0
                          ? spanning_tree_in_space
                          : spanning_tree_by_stream;
    require_same(tree_of(single_merges(*proximity, span(*proximity, {}), true, {})), exact);
    require_same(tree, exact);
  } else if (has_points && is_geometric(method.linkage) && input.below(2) == 0) {
    tree_of(by_centres(*proximity, method.linkage, {}));
  } else if (method.linkage != Linkage::centroid && method.linkage != Linkage::median) {
    tree_of(by_chain(*mirrored(*proximity), method.linkage, {}));
  }
}

void damage(Input& input, Tree& tree) {
  const int merge = input.below(tree.left.size());
  switch (input.below(16)) {
    case 1:
      tree.left[merge] = input.index(2 * tree.n);
      break;
    case 2:
      tree.right[merge] = input.index(2 * tree.n);
      break;
    case 3:
      tree.height[merge] = input.number();
      break;
    case 4:
      tree.height.resize(merge);
      break;
    case 5:
      tree.n = input.index(2 * tree.n);
      break;
    default:
      break;
  }
}

void analyse(Input& input, const Data& data, const Method& method, const Tree& sound) {
  Tree tree = sound;
  damage(input, tree);
  const Sampling sampling{input.index(100), static_cast<std::uint32_t>(input.byte())};
  const auto groups = [&] {
    std::vector<int> list(sound.n - input.below(16) / 15);
    for (int& group : list) group = greater(input.index(4), input.below(16) == 15 ? INT32_MIN : 1);
    return list;
  };
  switch (input.below(10)) {
    case 0:
      require(!(std::fabs(cophenetic_correlation(data, method, tree, sampling).value) > 1),
              "a correlation is at most 1");
      break;
    case 1:
      require(!(std::fabs(tree_correlation(sound, tree, sampling).value) > 1),
              "a correlation is at most 1");
      break;
    case 2:
      require(cut_agreement(groups(), groups()) <= 1, "agreement is at most 1");
      break;
    case 3:
      require(std::fabs(silhouette(data, method, groups(), sampling).mean) <= kOne,
              "a width is at most 1");
      break;
    case 4:
      for (const double mean :
           silhouette_profile(data, method, tree, input.index(220), sampling).mean) {
        require(std::fabs(mean) <= kOne, "a mean width is at most 1");
      }
      break;
    case 5:
      for (const double share :
           bootstrap_support(data, method, tree, {input.index(3), sampling.seed})) {
        require(share >= 0 && share <= 1, "support is a share");
      }
      break;
    case 6:
      require(std::ranges::is_permutation(optimal_leaf_order(data, method, tree), sound.order),
              "an order holds every row");
      break;
    case 7:
      farthest_pair(data, method, tree, input.index(sound.n));
      break;
    case 8:
      require_sound(replay_merges(data, method).tree);
      break;
    default:
      require_sound(replay_insertions(data, method).items.back().tree);
      break;
  }
}

// Any method whose parts go together.
Method method_from(Input& input) {
  Method method{static_cast<Linkage>(input.below(kLinkageNames.size())),
                static_cast<Metric>(std::max(0, input.below(14 + kMetricNames.size()) - 14)),
                input.number(), static_cast<Scale>(std::max(0, input.below(6) - 3)),
                static_cast<Algorithm>(std::max(0, input.below(12) - 8))};
  if (method.algorithm == Algorithm::clink) method.linkage = Linkage::complete;
  if (method.algorithm == Algorithm::slink) method.linkage = Linkage::single;
  if (is_geometric(method.linkage)) method.metric = Metric::euclidean;
  return method;
}

void run(Input input) {
  const Method method = method_from(input);
  const int n = input.below(kMostRows + 1);
  const int d = input.below(8) == 7 ? input.below(110) : input.below(6);
  const int categorical = method.metric == Metric::gower ? input.below(d + 1) : 0;
  std::vector<double> values = input.numbers(d == 0 ? pair_count(n) : std::int64_t{n} * d);
  const CondensedMatrix given(n, d == 0 ? values : std::vector<double>());
  const Data data =
      d == 0 ? Data(&given) : Data(Observations{n, d, std::move(values), categorical});

  dominant_column(data, method);
  const Tree tree = cluster(data, method);
  require_sound(tree);
  compare_routes(input, data, method, tree);
  analyse(input, data, method, tree);
}

}  // namespace
}  // namespace farlink::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t count) {
  try {
    farlink::fuzz::run(farlink::fuzz::Input({bytes, count}));
  } catch (const farlink::Error& error) {
    farlink::fuzz::require(!error.message.empty(), "an error has a message");
  }
  return 0;
}
