#pragma once

#include <memory>

#include "farlink/data.hpp"
#include "farlink/method.hpp"
#include "farlink/progress.hpp"
#include "farlink/shared_job.hpp"
#include "farlink/tree.hpp"

namespace farlink {

// Clusters two or more rows. Throws Error for bad data, a bad method or a job that cannot fit.
Tree cluster(Data data, const Method& method, const Progress& progress = {});

// The same, with the same bits, on any number of cores. It shares only the scans that are long, and
// none of given distances.
class Clustering final : public SharedJob {
 public:
  // `cores` is how many will take part. It guides the choice of routes.
  Clustering(Data data, const Method& method, int cores = 1);
  ~Clustering() override;

  std::optional<Scan> advance(const Progress& progress) override;
  void join(std::span<const std::byte> state) override;
  Bytes run(int tile, const Progress& progress) override;
  void accept(int tile, std::span<const std::byte> result) override;

  // Once `advance` has given no scan.
  [[nodiscard]] Tree tree() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace farlink
