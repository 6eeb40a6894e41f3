#pragma once

#include <memory>

#include "farlink/shared_job.hpp"
#include "request.hpp"

namespace farlink::wasm {

using ResultOf = val (*)(SharedJob&);

// Does the whole job, unless the request gives this instance a `role` in it. A lead gives the
// result or the first { scan }, and a helper nothing. Either then holds the job for the calls that
// sharing.cpp exposes, until it ends or is forgotten.
val begin(Request& request, std::unique_ptr<SharedJob> job, ResultOf result_of);

}  // namespace farlink::wasm
