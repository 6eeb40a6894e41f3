const TIMING = { duration: 450, easing: 'ease-in-out' };

interface Spot {
  cell: HTMLTableCellElement;
  box: DOMRect;
  text: string;
}

/** The cells, by their scope and the names of their clusters. */
function spots(scroller: HTMLElement): Map<string, Spot> {
  const cells = scroller.querySelectorAll<HTMLTableCellElement>('[data-of]');
  return new Map(
    Array.from(cells, (cell) => [
      `${cell.scope} ${cell.dataset.of}`,
      { cell, box: cell.getBoundingClientRect(), text: cell.textContent.split('= ').pop() ?? '' },
    ]),
  );
}

/**
 * Calls `redraw`, and shows the rows and columns of the smallest entry sliding into one while the
 * others close up. The table is final at once, so nothing has to wait for the motion.
 */
export function fold(scroller: HTMLElement, redraw: () => void): void {
  const [r, s] = scroller.querySelector<HTMLElement>('.smallest')?.dataset.of?.split(' ') ?? [];
  const before = spots(scroller);
  const frame = scroller.getBoundingClientRect();
  redraw();
  const after = spots(scroller);
  const origin = scroller.getBoundingClientRect();

  for (const [key, { box, text }] of before) {
    const names = key.split(' ').map((name) => (name === s ? r : name));
    const target = after.get(names.join(' '));
    const hidden =
      box.x < frame.x || box.right > frame.right + 1 || box.y < frame.y || box.y > frame.bottom;
    if (!target || hidden) continue;
    const { right, y } = target.box;
    const translate = [`${box.right - right}px ${box.y - frame.y - y + origin.y}px`, '0 0'];
    if (!names.includes(r)) {
      target.cell.animate({ translate }, TIMING);
      continue;
    }
    target.cell.animate({ opacity: [0, 0, 1] }, TIMING);
    if (target.cell.scope) continue;
    const ghost = document.createElement('i');
    ghost.dataset.text = text;
    ghost.style.cssText = `right:${origin.right - right}px;top:${y - origin.y}px`;
    scroller.after(ghost);
    const flight = ghost.animate({ translate, opacity: [1, 1, 1, 0] }, TIMING);
    flight.onfinish = flight.oncancel = () => ghost.remove();
  }
}

/** Traces these paths, each of which has a `pathLength` of 1. */
export function grow(paths: Element[]): void {
  for (const path of paths) path.animate({ strokeDasharray: ['0 1', '1 0'] }, TIMING);
}
