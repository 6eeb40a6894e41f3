#pragma once

#include "linkage/plan.hpp"
#include "linkage/task.hpp"

namespace farlink {

// Follows a plan. The proximity must outlive the task.
std::unique_ptr<Task> other_linkage(const Proximity& proximity, Linkage linkage, LinkagePlan plan);

}  // namespace farlink
