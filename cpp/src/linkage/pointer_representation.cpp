#include "linkage/pointer_representation.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "linkage/single_merges.hpp"

namespace farlink {

int PointerRepresentation::add_item() {
  const int item = size();
  pointer.push_back(item);
  height.push_back(INFINITY);
  return item;
}

void PointerRepresentation::redirect_to_newest() {
  const int newest = size() - 1;
  for (int i = 0; i < newest; ++i) {
    const int next = pointer[i];
    if (height[i] >= height[next] && pointer[next] == newest) pointer[i] = newest;
  }
}

std::vector<Key> PointerRepresentation::edges() const {
  std::vector<Key> edges(size() - 1);
  for (int i = 0; i + 1 < size(); ++i) edges[i] = {height[i], i, pointer[i]};
  return edges;
}

std::vector<Merge> PointerRepresentation::merges() const {
  std::vector<Key> keys = edges();
  sort_by_distance(keys);
  std::vector<Merge> merges(keys.size());
  for (std::size_t m = 0; m < keys.size(); ++m) merges[m] = {keys[m], false};
  return merges;
}

PointerRepresentation insert_all(const Proximity& proximity, Insertion insert,
                                 const Progress& progress) {
  constexpr int kBatch = 16;  // distances come faster for several rows at once
  const int n = proximity.size();
  const auto targets = proximity.all_targets();
  std::vector<double> distances(static_cast<std::size_t>(kBatch) * n);
  std::vector<int> batch;
  PointerRepresentation tree;
  for (int first = 0; first < n; first += kBatch) {
    batch.resize(std::min(kBatch, n - first));
    std::iota(batch.begin(), batch.end(), first);
    targets->distances(batch, 0, batch.back(), distances.data(), n);
    for (const int row : batch) {
      insert(tree, std::span(distances).subspan(static_cast<std::size_t>(row - first) * n, row));
    }
    const double inserted = static_cast<double>(tree.size()) / n;
    progress(inserted * inserted);
  }
  return tree;
}

}  // namespace farlink
