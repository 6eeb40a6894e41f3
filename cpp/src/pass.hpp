#pragma once

#include <cstdint>
#include <optional>

#include "farlink/shared_job.hpp"
#include "search/grouping.hpp"
#include "search/screen.hpp"

namespace farlink {

// A scan of the pairs of some groups, as plain data. With the table, it is all that a core needs to
// run any of its tiles.
struct Pass {
  enum class Reads : std::uint8_t { exact, close, rough };
  enum class Gives : std::uint8_t {
    merges,      // those of an epoch in space, which each tile begins in a part of its own
    radii,       // for each group, a double within which it has about `neighbours` others
    neighbours,  // a NearPair for each pair that is strictly within the radius of either
    lines,       // the later entries of each line
    floats,      // the same, rounded to floats
  };

  struct Terms {
    Reads reads;
    Gives gives;
    int neighbours = 0;
    int tiles = 0;      // of an epoch
    double budget = 0;  // of an epoch, in nanoseconds
  };

  Terms terms;
  Grouping groups;
  std::vector<double> radii;  // with Lines::kPadding more

  [[nodiscard]] Bytes packed() const;
  static Pass unpacked(std::span<const std::byte> bytes);
};

struct NearPair {
  double distance;
  int low;
  int high;
};

// What a tile gives, for the groups in [first, last).
template <class Value>
struct TileResult {
  explicit TileResult(std::span<const std::byte> bytes)
      : first(load<int>(bytes.data())),
        last(load<int>(&bytes[sizeof(int)])),
        values(reinterpret_cast<const Value*>(bytes.data() + 2 * sizeof(int)),
               (bytes.size() - 2 * sizeof(int)) / sizeof(Value)) {}

  int first;
  int last;
  std::span<const Value> values;
};

// One core's means to run passes over a table.
class Scanner {
 public:
  explicit Scanner(const Proximity& proximity) : proximity_(proximity) {}

  const Screen& screen();

  // The pass must last until the next is opened. Its radii may narrow meanwhile.
  void open(const Pass& pass);
  // Frees what the pass needed, unless the one that follows it needs the same.
  void close();

  [[nodiscard]] int tiles() const { return static_cast<int>(bounds_.size()) - 1; }
  [[nodiscard]] double cost() const { return cost_; }  // of the whole pass, in nanoseconds
  void run(int tile, Bytes& result, const Progress& progress = {});

 private:
  void cut_into_tiles();
  void find_radii(int first, int last, Bytes& result);

  const Proximity& proximity_;
  std::optional<Screen> screen_;
  const Pass* pass_ = nullptr;
  Pass::Reads reads_{};
  std::optional<Lines> lines_;
  std::vector<int> sample_;  // the groups that radii are judged by
  std::vector<int> bounds_;  // the first group of each tile, and the number of groups
  double cost_ = 0;
  std::vector<double> scratch_;
};

}  // namespace farlink
