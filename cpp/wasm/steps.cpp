#include "farlink/steps.hpp"

#include "request.hpp"

namespace farlink::wasm {
namespace {

val merges_request(Request& request) {
  const MergeReplay replay = replay_merges(request.data(), request.method());
  val stages = val::array();
  for (int m = 0; const Stage& stage : replay.stages) {
    val copy = val::object();
    copy.set("distances", to_js(stage.distances));
    copy.set("smallest", to_js(stage.smallest));
    copy.set("decidingRows", to_js(stage.deciding_rows));
    copy.set("centres", to_js(stage.centres));
    stages.set(m++, copy);
  }
  val result = val::object();
  result.set("tree", to_js(replay.tree));
  result.set("stages", stages);
  return result;
}

val insertions_request(Request& request) {
  const InsertionReplay replay = replay_insertions(request.data(), request.method());
  val items = val::array();
  for (int i = 0; const Inserted& item : replay.items) {
    val copy = val::object();
    copy.set("distances", to_js(item.distances));
    copy.set("reach", to_js(item.reach));
    copy.set("pointer", to_js(item.pointer));
    copy.set("height", to_js(item.height));
    copy.set("tree", to_js(item.tree));
    items.set(i++, copy);
  }
  val result = val::object();
  result.set("exact", to_js(replay.exact));
  result.set("items", items);
  return result;
}

}  // namespace

EMSCRIPTEN_BINDINGS(steps) {
  expose<merges_request>("replayMerges");
  expose<insertions_request>("replayInsertions");
}

}  // namespace farlink::wasm
