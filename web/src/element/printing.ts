/** Called as printing begins and as it ends. */
export const onPrinting = new Set<() => void>();

let printing = false;

export function isPrinting(): boolean {
  return printing;
}

for (const type of ['beforeprint', 'afterprint']) {
  addEventListener(type, () => {
    printing = type === 'beforeprint';
    for (const listener of onPrinting) listener();
  });
}
