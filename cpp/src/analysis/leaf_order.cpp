// Optimal leaf order (Bar-Joseph, Gifford and Jaakkola, 2001). For two leaves u and w, cost(u, w)
// is the least length of an order of the smallest cluster that holds both, with u and w at its
// ends. With u in one branch and w in the other, it is the least
//
//   cost(u, m) + distance(m, k) + cost(k, w)
//
// over the leaves m and k that can be the other ends of those branches.

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <utility>

#include "analysis/leaves.hpp"
#include "analysis/min_plus.hpp"
#include "distance/proximity.hpp"
#include "farlink/analysis.hpp"
#include "farlink/error.hpp"
#include "finite.hpp"
#include "simd.hpp"

namespace farlink {
namespace {

// In an order of a branch that has a leaf of `outer` at one end, the other is a leaf of `inner`.
struct Ends {
  Run outer;
  Run inner;
};

class LeafOrder {
 public:
  LeafOrder(const Proximity& proximity, const Tree& tree, const Leaves& leaves)
      : tree_(tree),
        leaves_(leaves),
        n_(tree.n),
        targets_(proximity.targets(leaves.rows)),
        costs_(std::make_unique_for_overwrite<double[]>(static_cast<std::size_t>(n_) * n_)),
        line_(n_) {
    for (int u = 0; u < n_; ++u) costs(u)[u] = 0;
  }

  void find_costs(const Progress& progress) {
    // A merge takes time in proportion to its pairs, times a little more for large ones.
    double total = 0;
    for (int merge = 0; merge < n_ - 1; ++merge) total += effort(merge);
    double done = 0;
    for (int merge = 0; merge < n_ - 1; ++merge) {
      const double from = std::exchange(done, done + effort(merge));
      join(merge, progress.stage(from / total, done / total));
    }
  }

  std::vector<int> best_order() {
    struct Piece {
      int id, first, last;  // a cluster, and the leaves at its two ends
    };
    std::vector<int> order;
    const auto [u, w] = best_ends();
    require_finite(costs(u)[w]);
    std::vector<Piece> pending{{2 * n_ - 2, u, w}};
    while (!pending.empty()) {
      const Piece piece = pending.back();
      pending.pop_back();
      if (piece.id < n_) {
        order.push_back(piece.id);
        continue;
      }
      int before = tree_.left[piece.id - n_];
      int after = tree_.right[piece.id - n_];
      if (piece.first > piece.last) std::swap(before, after);
      const auto [m, k] = best_junction(piece.first, inner_ends(before, piece.first), piece.last,
                                        inner_ends(after, piece.last));
      pending.push_back({after, k, piece.last});
      pending.push_back({before, piece.first, m});
    }
    return order;
  }

 private:
  // Leaves are named by their positions.
  double* costs(int u) { return &costs_[static_cast<std::size_t>(u) * n_]; }

  [[nodiscard]] Run left(int merge) const { return leaves_.runs[tree_.left[merge]]; }
  [[nodiscard]] Run right(int merge) const { return leaves_.runs[tree_.right[merge]]; }

  [[nodiscard]] double effort(int merge) const {
    const double a = left(merge).size();
    const double b = right(merge).size();
    return a * b * std::sqrt(std::min(a, b));
  }

  // The two ways round of a branch. A single leaf has one, and an empty second.
  [[nodiscard]] std::array<Ends, 2> ways(int id) const {
    if (id < n_) return {{{leaves_.runs[id], leaves_.runs[id]}, {}}};
    return {{{left(id - n_), right(id - n_)}, {right(id - n_), left(id - n_)}}};
  }

  [[nodiscard]] Run inner_ends(int id, int outer_end) const {
    const auto both = ways(id);
    return both[both[0].outer.holds(outer_end) ? 0 : 1].inner;
  }

  // The costs between the two branches of a merge fill two mirrored blocks of the matrix. Until
  // they are known, the block above the diagonal holds the distances, and the one below it the
  // least cost(u, m) + distance(m, k), at (k, u).
  void join(int merge, const Progress& progress) {
    const Run us = left(merge);
    const Run ws = right(merge);
    targets_->distances(std::span(leaves_.rows).subspan(us.first, us.size()), ws.first, ws.last,
                        costs(us.first), n_);
    extend(tree_.left[merge], ws, progress.stage(0, 0.5));
    extend(tree_.right[merge], us, progress.stage(0.5, 1));
    for (int u = us.first; u < us.last; ++u) mirror(costs(u), u, ws);
  }

  // Goes on from each leaf of a branch, through the branch, to each of the `columns`.
  void extend(int id, Run columns, const Progress& progress) {
    const double size = leaves_.runs[id].size();
    int done = 0;
    for (const auto [outer, inner] : ways(id)) {
      if (outer.size() == 0) continue;
      product_.set_matrix(costs(inner.first) + columns.first, n_, inner.size(), columns.size());
      for (int u = outer.first; u < outer.last; ++u) {
        if (++done % 64 == 0) progress(done / size);
        product_.multiply(costs(u) + inner.first, &line_[columns.first]);
        mirror(line_.data(), u, columns);
      }
    }
  }

  [[gnu::noinline, gnu::flatten]] void mirror(const double* line, int u, Run columns) {
    for (int w = columns.first; w < columns.last; ++w) costs(w)[u] = line[w];
  }

  std::pair<int, int> best_ends() {
    const Run us = left(n_ - 2);
    const Run ws = right(n_ - 2);
    std::pair best{us.first, ws.last - 1};
    for (int u = us.first; u < us.last; ++u) {
      for (int w = ws.first; w < ws.last; ++w) {
        if (costs(u)[w] < costs(best.first)[best.second]) best = {u, w};
      }
    }
    return best;
  }

  // The neighbours m and k at which the best order from u to w passes between the branches.
  [[gnu::noinline, gnu::flatten]] std::pair<int, int> best_junction(int u, Run ms, int w, Run ks) {
    std::pair best{ms.first, ks.first};
    double least = kInfinity;
    for (int m = ms.first; m < ms.last; ++m) {
      targets_->distances(leaves_.rows[m], ks.first, ks.last, line_.data());
      for (int k = ks.first; k < ks.last; ++k) {
        const double cost = costs(u)[m] + line_[k] + costs(w)[k];
        if (cost >= least) continue;
        least = cost;
        best = {m, k};
      }
    }
    return best;
  }

  const Tree& tree_;
  const Leaves& leaves_;
  int n_;
  std::unique_ptr<Targets> targets_;
  std::unique_ptr<double[]> costs_;
  std::vector<double> line_;
  MinPlus product_;
};

}  // namespace

std::vector<int> optimal_leaf_order(Data data, const Method& method, const Tree& tree,
                                    const Progress& progress) {
  if (tree.n > kMaxOrderedRows) {
    throw Error{.code = "too-large",
                .message = "Optimal leaf order takes at most {value} rows. Keep the merge order.",
                .value = kMaxOrderedRows};
  }
  const auto proximity = make_proximity(std::move(data), method);
  const Leaves leaves(tree, proximity->size());
  LeafOrder search(*proximity, tree, leaves);
  search.find_costs(progress);
  return search.best_order();
}

}  // namespace farlink
