// A search over the rows of two branches: measure one row against the whole other branch, then
// choose the next. It is exact because it ends only when a branch is used up, or when a pair is as
// far apart as complete linkage says any can be. The choice of rows only makes that happen early.

#include <algorithm>
#include <array>
#include <utility>

#include "analysis/leaves.hpp"
#include "analysis/sample.hpp"
#include "distance/proximity.hpp"
#include "farlink/analysis.hpp"
#include "farlink/error.hpp"
#include "simd.hpp"

namespace farlink {
namespace {

// The reach of a row that has been measured against the whole other branch.
constexpr double kDone = -1;

struct Branch {
  Branch(const Proximity& proximity, const Leaves& leaves, int id)
      : rows(std::span(leaves.rows).subspan(leaves.runs[id].first, leaves.runs[id].size())),
        targets(proximity.targets(rows)),
        line(rows.size()),
        reach(rows.size()) {}

  [[nodiscard]] int size() const { return static_cast<int>(rows.size()); }

  // Measures a row of the other branch, and returns the member farthest from it.
  [[gnu::noinline]] int farthest_from(int row) {
    targets->distances(row, 0, size(), line.data());
    int farthest = 0;
    double greatest = 0;
    double widest = kDone;
    for (int i = 0; i < size(); ++i) {
      if (line[i] > greatest) {
        greatest = line[i];
        farthest = i;
      }
      if (reach[i] == kDone) continue;
      reach[i] = std::max(reach[i], line[i]);
      if (reach[i] > widest) {
        widest = reach[i];
        promising = i;
      }
    }
    return farthest;
  }

  // The first member from `i` on, going round, that is still to be measured.
  [[nodiscard]] int waiting_from(int i) const {
    while (reach[i] == kDone) i = (i + 1) % size();
    return i;
  }

  std::span<const int> rows;
  std::unique_ptr<Targets> targets;
  std::vector<double> line;
  std::vector<double> reach;  // each member's greatest distance to the other branch so far
  int promising = 0;          // the waiting member with the greatest reach
  int done = 0;
};

}  // namespace

FarthestPair farthest_pair(Data data, const Method& method, const Tree& tree, int merge,
                           const Progress& progress) {
  const auto proximity = make_proximity(std::move(data), method);
  const Leaves leaves(tree, proximity->size());
  if (merge < 0 || merge >= tree.n - 1) {
    throw Error{.code = "bad-option",
                .message = "The merge must be a number from 0 to {value}.",
                .value = tree.n - 2.0};
  }
  const bool height_is_bound = method.linkage == Linkage::complete &&
                               method.algorithm != Algorithm::clink &&
                               method.algorithm != Algorithm::slink;
  const double bound = height_is_bound ? tree.height[merge] : kInfinity;

  std::array branches{Branch(*proximity, leaves, tree.left[merge]),
                      Branch(*proximity, leaves, tree.right[merge])};
  std::array<int, 2> pair{};
  double distance = -1;
  Random random(1);
  for (int side = 0, member = 0, restarts = 0;; side = 1 - side) {
    Branch& own = branches[side];
    Branch& other = branches[1 - side];
    const int partner = other.farthest_from(own.rows[member]);
    own.reach[member] = kDone;
    if (other.line[partner] > distance) {
      distance = other.line[partner];
      pair[side] = own.rows[member];
      pair[1 - side] = other.rows[partner];
    }
    if (distance == bound || ++own.done == own.size()) return {pair[0], pair[1], distance};
    progress(static_cast<double>(own.done) / std::min(own.size(), other.size()));

    // Climb while that leads somewhere new. Then alternate between the best lead, which suits
    // many columns, and a fresh start, which gets away from a local peak in few.
    member = other.reach[partner] != kDone ? partner
             : ++restarts % 3 != 0         ? other.promising
                                           : other.waiting_from(random.below(other.size()));
  }
}

}  // namespace farlink
