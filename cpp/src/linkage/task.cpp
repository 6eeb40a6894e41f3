#include "linkage/task.hpp"

#include <algorithm>

namespace farlink {

Task::Pause work_alone(Task& task, Scanner& scanner, const Progress& progress,
                       double least_shared) {
  for (;;) {
    scanner.close();
    const Task::Pause pause = task.advance(progress);
    if (pause.pass == nullptr) return pause;
    scanner.open(*pause.pass);
    if (scanner.cost() >= least_shared) return pause;
    Bytes result;
    for (int tile = 0; tile < scanner.tiles(); ++tile) {
      progress.stage(pause.from, pause.to)(1.0 * tile / scanner.tiles());
      scanner.run(tile, result);
      task.accept(result);
    }
  }
}

void accept_lines(std::span<const std::byte> result, CondensedMatrix& matrix) {
  const TileResult<double> tile(result);
  std::ranges::copy(tile.values, matrix.after(tile.first));
}

}  // namespace farlink
