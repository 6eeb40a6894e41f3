const TIMING = { duration: 450, easing: 'ease-in-out' };

/** In a larger matrix only the merging rows and columns move: sliding every cell would stutter. */
const MOST_SLIDING_ROWS = 12;

interface Spot {
  cell: HTMLTableCellElement;
  /** Of the cell's right edge and middle, within the frame. */
  x: number;
  y: number;
}

/** The cells in view that are `wanted`, by their scope and the names of their clusters. */
function spots(scroller: HTMLElement, wanted: (names: string[]) => boolean): Map<string, Spot> {
  const frame = scroller.getBoundingClientRect();
  const found = new Map<string, Spot>();
  for (const cell of scroller.querySelectorAll<HTMLTableCellElement>('[data-of]')) {
    const key = `${cell.scope} ${cell.dataset.of}`;
    if (!wanted(key.split(' '))) continue;
    const { right, top, height } = cell.getBoundingClientRect();
    const [x, y] = [right - frame.x, top + height / 2 - frame.y];
    if (x > 0 && x < frame.width + 1 && y > 0 && y < frame.height) found.set(key, { cell, x, y });
  }
  return found;
}

/**
 * Calls `redraw`, and shows the rows and columns of the smallest entry sliding into one while the
 * others close up. The table is final at once, so nothing has to wait for the motion.
 */
export function fold(scroller: HTMLElement, redraw: () => void): void {
  const [r, s] = scroller.querySelector<HTMLElement>('.smallest')?.dataset.of?.split(' ') ?? [];
  const small = scroller.querySelectorAll('tbody tr').length <= MOST_SLIDING_ROWS;
  const moves = (names: string[]) => small || names.includes(r) || names.includes(s);
  const before = Array.from(spots(scroller, moves), ([key, from]) => ({
    ...from,
    names: key.split(' ').map((name) => (name === s ? r : name)),
    text: from.cell.textContent.split('= ').pop(),
  }));
  redraw();
  const after = spots(scroller, moves);

  for (const { names, x, y, text } of before) {
    const to = after.get(names.join(' '));
    if (!to) continue;
    const translate = [`${x - to.x}px ${y - to.y}px`, '0 0'];
    if (!names.includes(r)) {
      to.cell.animate({ translate }, TIMING);
      continue;
    }
    to.cell.animate({ opacity: [0, 0, 1] }, TIMING);
    if (to.cell.scope) continue;
    const ghost = document.createElement('i');
    ghost.dataset.text = text;
    ghost.style.cssText = `left:${to.x}px;top:${to.y}px`;
    scroller.after(ghost);
    const flight = ghost.animate({ translate, opacity: [1, 1, 1, 0] }, TIMING);
    flight.onfinish = flight.oncancel = () => ghost.remove();
  }
}

/** Traces these paths, each of which has a `pathLength` of 1. */
export function grow(paths: Element[]): void {
  for (const path of paths) path.animate({ strokeDasharray: ['0 1', '1 0'] }, TIMING);
}
