#include "complete/chain.hpp"

#include <utility>

namespace farlink {

Chain::Chain(Neighbourhoods& neighbourhoods, std::vector<Cluster> clusters, Forest& forest)
    : neighbourhoods_(neighbourhoods),
      forest_(forest),
      clusters_(std::move(clusters)),
      states_(clusters_.size()) {}

void Chain::settle(int slot) {
  links_.push_back({.slot = slot});
  while (!links_.empty()) {
    Link& last = links_.back();
    Candidate previous{.slot = -1};
    if (links_.size() > 1) previous = {(&last - 1)->slot, (&last - 1)->nearest.measure};

    if (!find_nearest(last, previous) || states_[last.nearest.slot] == State::stuck) {
      for (const Link& link : links_) states_[link.slot] = State::stuck;
      links_.clear();
    } else if (last.nearest.slot == previous.slot) {
      merge_last_two();
    } else {
      links_.push_back({.slot = last.nearest.slot, .first_rival = rivals_.size()});
    }
  }
}

void Chain::settle_all() {
  for (int slot = 0; slot < std::ssize(states_); ++slot) {
    while (states_[slot] < State::stuck) settle(slot);
  }
}

bool Chain::find_nearest(Link& link, Candidate known) {
  found_.clear();
  rivals_.resize(link.first_rival);
  neighbourhoods_.find_nearest(link.slot, known, found_);
  if (found_.empty()) return false;

  link.nearest = found_[0];
  if (found_.size() == 1) return true;
  double least = neighbourhoods_.distance(link.nearest.measure);
  for (Candidate other : std::span(found_).subspan(1)) {
    const double distance = neighbourhoods_.distance(other.measure);
    if (distance < least) {
      least = distance;
      link.nearest = other;
      rivals_.resize(link.first_rival);
    } else if (distance == least) {
      // Of one cluster's pairs at one distance, the least key has the lowest other name.
      if (clusters_[other.slot].name < clusters_[link.nearest.slot].name) {
        std::swap(other, link.nearest);
      }
      rivals_.push_back(clusters_[other.slot].node);
    }
  }
  return true;
}

void Chain::merge_last_two() {
  const Link b = links_.back();
  links_.pop_back();
  const Link a = links_.back();
  links_.pop_back();

  const Cluster merged = forest_.join(clusters_[a.slot], clusters_[b.slot],
                                      neighbourhoods_.distance(b.nearest.measure));
  if (rivals_.size() > a.first_rival) {
    forest_.add_rivals({rivals_.data() + a.first_rival, rivals_.data() + b.first_rival});
    forest_.add_rivals(std::span(rivals_).subspan(b.first_rival));
  }
  const int slot = neighbourhoods_.merge(a.slot, b.slot);
  states_[a.slot] = states_[b.slot] = State::gone;
  states_[slot] = State::merged;
  clusters_[slot] = merged;
}

}  // namespace farlink
