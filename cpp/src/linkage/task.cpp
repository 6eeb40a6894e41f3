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
      const double share = (pause.to - pause.from) / scanner.tiles();
      const double from = pause.from + tile * share;
      scanner.run(tile, result, progress.stage(from, from + share));
      task.accept(result);
    }
  }
}

void accept_lines(std::span<const std::byte> result, CondensedMatrix& matrix) {
  const TileResult<double> tile(result);
  std::ranges::copy(tile.values, matrix.after(tile.first));
}

}  // namespace farlink
