#include "farlink/cluster.hpp"

#include "complete/complete.hpp"
#include "costs.hpp"
#include "farlink/error.hpp"
#include "linkage/other_linkage.hpp"

namespace farlink {

struct Clustering::State {
  Method method;
  int cores;
  std::unique_ptr<Proximity> proximity;
  Scanner scanner{*proximity};
  bool has_shared = false;
  std::unique_ptr<Task> task;  // on the lead
  Pass joined;                 // on a helper
};

Clustering::Clustering(Data data, const Method& method, int cores)
    : state_(new State{method, cores, make_proximity(std::move(data), method)}) {
  if (state_->proximity->size() < 2) throw Error{"no-data", "Clustering needs at least two rows."};
}

Clustering::~Clustering() = default;

std::optional<Scan> Clustering::advance(const Progress& progress) {
  auto& [method, cores, proximity, scanner, has_shared, task, joined] = *state_;
  const Job job = Job::of(*proximity);
  if (!task) {
    task = method.linkage == Linkage::complete && method.algorithm == Algorithm::automatic
               ? complete_linkage(*proximity, scanner, cores)
               : other_linkage(*proximity, method.linkage, plan_linkage(job, method));
  }
  const double recruiting = has_shared ? 0 : cost::recruiting(job.rows * job.columns);
  const double least_shared = job.is_given() ? kInfinity : cost::kLeastSharedPass + recruiting;
  const Task::Pause pause = work_alone(*task, scanner, progress, least_shared);
  if (pause.pass == nullptr) return std::nullopt;
  has_shared = true;
  return Scan{pause.pass->packed(), scanner.tiles(), pause.from, pause.to};
}

void Clustering::join(std::span<const std::byte> state) {
  state_->joined = Pass::unpacked(state);
  state_->scanner.open(state_->joined);
}

Bytes Clustering::run(int tile, const Progress& progress) {
  Bytes result;
  state_->scanner.run(tile, result, progress);
  return result;
}

void Clustering::accept(int /*tile*/, std::span<const std::byte> result) {
  state_->task->accept(result);
}

Tree Clustering::tree() const {
  return build_tree(state_->proximity->size(), state_->task->merges);
}

Tree cluster(Data data, const Method& method, const Progress& progress) {
  Clustering job(std::move(data), method);
  while (const auto scan = job.advance(progress)) job.run_alone(*scan, progress);
  return job.tree();
}

}  // namespace farlink
