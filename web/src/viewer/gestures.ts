import { clamp, type Point } from '../layout/projection.ts';
import { columnAt } from './columns.ts';
import type { Viewport } from './viewport.ts';
import { ALL_COLUMNS } from './zoom.ts';

/** A press that moves farther than this many pixels is a drag. */
const SLACK = 4;

export interface GestureListeners {
  /** The mouse is over this point of the stage, or has left. */
  hover(point?: Point): void;
  tap(point: Point, touch: boolean): void;
  /** What a drag from this point should do, if not pan. */
  grab(point: Point): ((point: Point) => void) | undefined;
}

export function pointIn(element: Element, { clientX, clientY }: MouseEvent): Point {
  const { left, top } = element.getBoundingClientRect();
  return [clientX - left, clientY - top];
}

/** Follows a pressed pointer until it is released, once it has moved far enough to be a drag. */
export function followDrag(
  element: HTMLElement,
  press: PointerEvent,
  move: (event: PointerEvent) => void,
): void {
  const released = new AbortController();
  const { signal } = released;
  const follow = (event: PointerEvent) => {
    if (event.pointerId !== press.pointerId) return;
    const distance = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
    if (distance > SLACK && !element.classList.contains('dragged')) {
      element.setPointerCapture(press.pointerId);
      element.classList.add('dragged');
    }
    if (element.classList.contains('dragged')) move(event);
  };
  const release = () => {
    released.abort();
    // The click that ends a drag comes next, and must still see that it was one.
    setTimeout(() => element.classList.remove('dragged'));
  };
  addEventListener('pointermove', follow, { signal });
  addEventListener('pointerup', release, { signal });
  addEventListener('pointercancel', release, { signal });
}

/** The wheel and one finger scroll as usual. Ctrl and the wheel, a pinch or a double click zoom. */
export function watchGestures(viewport: Viewport, on: GestureListeners): void {
  const { scroller, sheet } = viewport;
  const at = (event: MouseEvent) => pointIn(scroller, event);
  const isDragged = () => sheet.classList.contains('dragged');
  let touch = false;
  // Over what heads or labels a heatmap's columns, only they are zoomed.
  const zoom = (factor: number, point: Point) => {
    const hit = columnAt(viewport, point);
    if (hit && hit.row === undefined) viewport.zoomColumns(factor, point);
    else viewport.zoom(factor, point);
  };
  const panColumns = (pixels: number) => {
    const { columns, layout } = viewport;
    if (!layout || columns === ALL_COLUMNS || pixels === 0) return;
    const { cells, cellsEnd } = layout.plan.bands;
    const shift = ((columns[1] - columns[0]) * pixels) / (cellsEnd - cells);
    viewport.showColumns([columns[0] + shift, columns[1] + shift]);
  };

  sheet.addEventListener('pointermove', (event) => {
    if (event.pointerType !== 'touch') on.hover(isDragged() ? undefined : at(event));
  });
  sheet.addEventListener('pointerleave', (event) => {
    if (event.pointerType !== 'touch') on.hover();
  });
  sheet.addEventListener('pointerdown', (press) => {
    touch = press.pointerType === 'touch';
    // A finger scrolls by itself, but for the columns of a heatmap.
    if (press.button !== 0 || (touch && viewport.columns === ALL_COLUMNS)) return;
    const grabbed = !touch && on.grab(at(press));
    const { x, y } = viewport.view;
    let last = press.clientX;
    followDrag(sheet, press, (event) => {
      if (grabbed) return grabbed(at(event));
      scroller.scrollTo(x + press.clientX - event.clientX, y + press.clientY - event.clientY);
      panColumns(last - event.clientX);
      last = event.clientX;
    });
  });
  sheet.addEventListener('click', (event) => {
    if (!isDragged() && event.detail < 2) on.tap(at(event), touch);
  });
  sheet.addEventListener('dblclick', (event) => zoom(event.shiftKey ? 1 / 3 : 3, at(event)));

  // A touchpad reports a pinch as the wheel with Ctrl, many times a frame.
  let factor = 1;
  let waiting = false;
  const onWheel = (event: WheelEvent) => {
    if (!event.ctrlKey && !event.metaKey) {
      const { deltaX, deltaY, shiftKey, deltaMode } = event;
      const sideways = shiftKey || Math.abs(deltaX) > Math.abs(deltaY);
      if (!sideways || viewport.columns === ALL_COLUMNS) return;
      event.preventDefault();
      panColumns((deltaX || deltaY) * (deltaMode ? 16 : 1));
      return;
    }
    event.preventDefault();
    factor *= 2 ** clamp(-event.deltaY * (event.deltaMode ? 0.2 : 0.02), -0.6, 0.6);
    if (waiting) return;
    waiting = true;
    requestAnimationFrame(() => {
      zoom(factor, at(event));
      [factor, waiting] = [1, false];
    });
  };
  scroller.addEventListener('wheel', onWheel, { passive: false });
  watchPinch(viewport);
}

function watchPinch(viewport: Viewport): void {
  const { scroller, sheet } = viewport;
  const fingers = new Map<number, Point>();
  const grip = () => {
    const [[ax, ay], [bx, by]] = fingers.values();
    return { x: (ax + bx) / 2, y: (ay + by) / 2, spread: Math.hypot(ax - bx, ay - by) || 1 };
  };
  sheet.addEventListener('pointerdown', (event) => {
    if (event.pointerType !== 'touch') return;
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, pointIn(scroller, event));
    // A zoom replaces the mark that the finger came down on.
    sheet.setPointerCapture(event.pointerId);
  });
  sheet.addEventListener('lostpointercapture', (event) => fingers.delete(event.pointerId));
  sheet.addEventListener('pointermove', (event) => {
    if (!fingers.has(event.pointerId)) return;
    const from = fingers.size === 2 && grip();
    fingers.set(event.pointerId, pointIn(scroller, event));
    if (!from) return;
    const to = grip();
    viewport.zoom(to.spread / from.spread, [from.x, from.y], [to.x - from.x, to.y - from.y]);
  });
  // Left alone, the browser would take two fingers for a scroll.
  const claim = (event: TouchEvent) => {
    if (event.touches.length === 2 && event.cancelable) event.preventDefault();
  };
  sheet.addEventListener('touchstart', claim, { passive: false });
}
