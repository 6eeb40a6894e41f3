#include "farlink/cluster.hpp"

#include "request.hpp"
#include "sharing.hpp"

namespace farlink::wasm {
namespace {

val cluster_request(Request& request) {
  const int cores = request["cores"].isUndefined() ? 1 : request["cores"].as<int>();
  return begin(request, std::make_unique<Clustering>(request.data(), request.method(), cores),
               [](SharedJob& job) { return to_js(static_cast<Clustering&>(job).tree()); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(cluster) { expose<cluster_request>("cluster"); }

}  // namespace farlink::wasm
