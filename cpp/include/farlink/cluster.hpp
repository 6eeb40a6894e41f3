#pragma once

#include "farlink/data.hpp"
#include "farlink/method.hpp"
#include "farlink/progress.hpp"
#include "farlink/tree.hpp"

namespace farlink {

// Clusters two or more rows. Throws Error for bad data, a bad method or a job that cannot fit.
Tree cluster(Data data, const Method& method, const Progress& progress = {});

}  // namespace farlink
