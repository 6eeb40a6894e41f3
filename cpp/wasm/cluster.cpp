#include "farlink/cluster.hpp"

#include "request.hpp"
#include "sharing.hpp"

namespace farlink::wasm {
namespace {

val cluster_request(Request& request) {
  return begin(request, std::make_unique<Clustering>(request.data(), request.method()),
               [](SharedJob& job) { return to_js(static_cast<Clustering&>(job).tree()); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(cluster) { expose<cluster_request>("cluster"); }

}  // namespace farlink::wasm
