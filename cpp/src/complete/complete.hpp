#pragma once

#include "complete/plan.hpp"
#include "linkage/task.hpp"

namespace farlink {

using Planner = Step (*)(const Job& job, int clusters, std::span<const Outcome> past);

// Exact complete linkage, by the stages that the planner chooses. What each came to is appended to
// `trace`. The arguments must outlive the task.
std::unique_ptr<Task> complete_linkage(const Proximity& proximity, Scanner& scanner,
                                       Planner planner = plan_complete,
                                       std::vector<Outcome>* trace = nullptr);

}  // namespace farlink
