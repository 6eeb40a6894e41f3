#include "farlink/transform.hpp"

#include "request.hpp"

namespace farlink::wasm {
namespace {

Transform step_from(const val& step) {
  const auto number = [&](const char* name) {
    return step[name].isUndefined() ? 0 : step[name].as<double>();
  };
  return {.operation = choice_from<Operation>(step["name"], kOperationNames),
          .of = step["of"].strictlyEquals(val("columns")) ? Margin::columns : Margin::rows,
          .base = number("base"),
          .plus = number("plus"),
          .degree = number("degree"),
          .to = number("to"),
          .above = number("above"),
          .least = number("least"),
          .top = number("top")};
}

template <class Located>
val with_lines(const Located& located) {
  val result = val::object();
  result.set("rows", to_js(located.rows));
  result.set("columns", to_js(located.columns));
  return result;
}

val transform_request(Request& request) {
  const val given = request["steps"];
  std::vector<Transform> steps(given["length"].as<int>());
  for (std::size_t i = 0; i < steps.size(); ++i) steps[i] = step_from(given[i]);
  try {
    const Transformed done =
        transform(std::get<Observations>(request.data()), steps, request.progress());
    val result = with_lines(done);
    result.set("values", to_js(done.table.values));
    result.set("setAside", to_js(done.set_aside));
    return result;
  } catch (const Obstacle& obstacle) {
    val result = with_lines(obstacle);
    result.set("reason", val(kObstacleNames[static_cast<int>(obstacle.reason)].data()));
    result.set("step", obstacle.step);
    result.set("value", obstacle.value);
    return result;
  }
}

}  // namespace

EMSCRIPTEN_BINDINGS(transform) { expose<transform_request>("transform"); }

}  // namespace farlink::wasm
