#pragma once

#include <span>
#include <vector>

#include "farlink/shared_job.hpp"
#include "linkage/merge.hpp"
#include "search/grouping.hpp"

namespace farlink {

struct Cluster {
  int name;  // its lowest row
  int node;  // that row or, once it has merged, n + the number of its merge in the order found
};

// The clusters at one moment, with their distinct rows.
struct Groups : Grouping {
  std::vector<Cluster> clusters;

  [[nodiscard]] Groups in_order_of_size() const;
};

// The merges of complete linkage, as the routes find them: each one right, but out of turn.
class Forest {
 public:
  explicit Forest(int n);

  [[nodiscard]] int cluster_count() const { return n_ - static_cast<int>(merges_.size()); }
  [[nodiscard]] std::size_t rival_count() const { return rivals_.size(); }
  [[nodiscard]] Groups groups() const;  // in order of name

  // Merges a row into an earlier, identical one, which then stands for both. Call before `join`.
  void absorb(int original, int duplicate);

  // `tied` is for a caller that takes the least key of all. Any other calls `add_rivals`.
  Cluster join(Cluster a, Cluster b, double height, bool tied = false);

  // Records the nodes that were as close to one side of the last merge as the other side was.
  void add_rivals(std::span<const int> nodes);

  void pack(Bytes& to) const;
  // Takes in a packed forest whose rows stand for `groups`. Several may hold the same merges, so
  // `joined` keeps the node in which each group lost its name. It begins as zeros.
  void graft(std::span<const std::byte> packed, std::span<const Cluster> groups,
             std::span<int> joined);

  // The merges in the textbook order, with their ties judged in that order.
  std::vector<Merge> finish();

 private:
  struct Children {
    int a;
    int b;
  };
  struct Rivalry {
    int merge;
    std::size_t end;  // in `rivals_`
  };

  void judge_ties();

  int n_;
  int duplicates_ = 0;
  std::vector<Merge> merges_;
  std::vector<Children> children_;
  std::vector<Rivalry> rivalries_;
  std::vector<int> rivals_;
};

}  // namespace farlink
