import { haste } from '../engine/route.ts';

/** Called as printing begins and as it ends. */
export const onPrinting = new Set<() => void>();

export const isPrinting = (): boolean => haste.on;

for (const type of ['beforeprint', 'afterprint']) {
  addEventListener(type, () => {
    haste.on = type === 'beforeprint';
    for (const listener of onPrinting) listener();
  });
}
