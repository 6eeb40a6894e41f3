#pragma once

#include <cstdint>
#include <vector>

#include "complete/forest.hpp"

namespace farlink {

struct Candidate {
  // A lone candidate needs no measure, until the search from it finds the way back.
  static constexpr double kUnmeasured = -1;

  int slot;
  double measure;  // exact; it never falls as the distance rises
};

// Clusters in numbered slots, and a way to find their nearest neighbours.
class Neighbourhoods {
 public:
  virtual ~Neighbourhoods() = default;

  // Appends clusters, among which are all of those nearest to `slot`, or appends none if it cannot
  // tell which those are. `known` is what the search before found, unless its slot is -1.
  virtual void find_nearest(int slot, Candidate known, std::vector<Candidate>& found) = 0;
  [[nodiscard]] virtual double distance(double measure) const { return measure; }
  // Returns the slot that holds the merged cluster: a or b.
  virtual int merge(int a, int b) = 0;
};

// The nearest-neighbour chain. It compares whole keys, so it finds the textbook scheme's merges.
class Chain {
 public:
  // A cluster is stuck if its nearest neighbour is unknown, or is stuck itself.
  enum class State : std::uint8_t { fresh, merged, stuck, gone };

  Chain(Neighbourhoods& neighbourhoods, std::vector<Cluster> clusters, Forest& forest);

  [[nodiscard]] State state(int slot) const { return states_[slot]; }
  [[nodiscard]] std::vector<Cluster> clusters() && { return std::move(clusters_); }

  // Follows nearest neighbours, merging each mutual pair, until this cluster merges or is stuck.
  void settle(int slot);
  // Goes on until every cluster is stuck. So is the last one, which has no neighbour.
  void settle_all();

 private:
  struct Link {
    int slot;
    Candidate nearest;
    std::size_t first_rival;  // in `rivals_`
  };

  bool find_nearest(Link& link, Candidate known);
  void merge_last_two();

  Neighbourhoods& neighbourhoods_;
  Forest& forest_;
  std::vector<Cluster> clusters_;
  std::vector<State> states_;
  std::vector<Link> links_;
  std::vector<int> rivals_;
  std::vector<Candidate> found_;
};

}  // namespace farlink
