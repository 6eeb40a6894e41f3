import { cluster } from '../engine/cluster.ts';
import { onPrinting } from './printing.ts';

/** The elements that have not started, each with what starts it. */
const waiting = new Map<Element, () => void>();

const observer = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) if (isIntersecting) start(target);
  },
  { rootMargin: '200px' },
);

function start(element: Element): void {
  const begin = waiting.get(element);
  stopWaiting(element);
  begin?.();
}

onPrinting.add(() => {
  for (const element of waiting.keys()) start(element);
});

/** Calls `begin` when the element nears the screen or the page is printed. */
export function whenNeeded(element: Element, begin: () => void): void {
  // Printing does not wait for the core to load. If it cannot load, each element says so itself.
  if (waiting.size === 0) cluster([[0], [1]]).catch(() => undefined);
  waiting.set(element, begin);
  const observe = () => waiting.has(element) && observer.observe(element);
  // While the document is still arriving, so may the element's inline data be.
  if (document.readyState !== 'loading') observe();
  else document.addEventListener('readystatechange', observe, { once: true });
}

export function stopWaiting(element: Element): void {
  waiting.delete(element);
  observer.unobserve(element);
}
