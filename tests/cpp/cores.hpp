#pragma once

#include <algorithm>

#include "linkage/task.hpp"

namespace farlink::samples {

// Runs a task as two cores would. A helper that knows only the packed pass runs two tiles in three,
// and misses every third pass. The lead takes the helper's results last, and backwards.
inline std::vector<Merge> on_two_cores(Task& task, Scanner& lead, const Proximity& proximity) {
  Scanner helper(proximity);
  for (int passes = 1;; ++passes) {
    const Task::Pause pause = work_alone(task, lead, {}, 0);
    if (pause.pass == nullptr) return task.merges;
    const Pass joined = Pass::unpacked(pause.pass->packed());
    const bool helps = passes % 3 != 0;
    if (helps) helper.open(joined);
    std::vector<Bytes> late;
    for (int tile = 0; tile < lead.tiles(); ++tile) {
      if (helps && tile % 3 != 1) {
        helper.run(tile, late.emplace_back());
        continue;
      }
      Bytes result;
      lead.run(tile, result);
      task.accept(result);
    }
    std::for_each(late.rbegin(), late.rend(), [&](const Bytes& result) { task.accept(result); });
  }
}

}  // namespace farlink::samples
