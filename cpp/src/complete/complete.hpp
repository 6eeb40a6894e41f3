#pragma once

#include "complete/plan.hpp"
#include "linkage/task.hpp"

namespace farlink {

using Planner = Step (*)(const Job& job, int clusters, std::span<const Outcome> past);

// Exact complete linkage, by the stages that the planner chooses for so many cores. What each came
// to is appended to `trace`. The arguments must outlive the task.
std::unique_ptr<Task> complete_linkage(const Proximity& proximity, Scanner& scanner, int cores = 1,
                                       Planner planner = plan_complete,
                                       std::vector<Outcome>* trace = nullptr);

}  // namespace farlink
