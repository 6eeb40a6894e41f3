#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "farlink/progress.hpp"

namespace farlink {

using Bytes = std::vector<std::byte>;

// Work that is cut into independent tiles.
struct Scan {
  Bytes state;  // all that a helper needs besides the job's own arguments
  int tiles = 0;
  // The part of the whole job's progress that the scan takes.
  double from = 0;
  double to = 1;
};

// A job that several cores can do without sharing memory. Each core makes its own from the same
// arguments. One of them leads, and the others help with its scans. The result must not depend on
// which core runs a tile, or on the order in which tiles are accepted.
class SharedJob {
 public:
  virtual ~SharedJob() = default;

  // The lead works alone up to the next scan, or to the end. It is called again once every tile
  // of that scan has been accepted.
  virtual std::optional<Scan> advance(const Progress& progress) = 0;
  // A helper gets ready for a scan. It may have missed earlier ones.
  virtual void join(std::span<const std::byte> state) = 0;
  // The lead or a helper runs a tile of the present scan.
  virtual Bytes run(int tile, const Progress& progress) = 0;
  // The lead takes a tile's result.
  virtual void accept(int tile, std::span<const std::byte> result) = 0;

  // The lead does a whole scan with no help.
  void run_alone(const Scan& scan, const Progress& progress) {
    const Progress whole = progress.stage(scan.from, scan.to);
    for (int tile = 0; tile < scan.tiles; ++tile) {
      accept(tile, run(tile, whole.stage(1.0 * tile / scan.tiles, (tile + 1.0) / scan.tiles)));
    }
  }
};

}  // namespace farlink
