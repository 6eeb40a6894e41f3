import { createStore, del, delMany, get, keys, set } from 'idb-keyval';

// Session storage belongs to one tab and can be written as the tab unloads, but it is small.
// Longer texts go to IndexedDB, which all tabs share, under keys that give their age.

const LONGEST_SESSION_TEXT = 250_000;
const SESSION_CAPACITY = 1_000_000;
const KEPT_FOR_MS = 7 * 24 * 3600 * 1000;

const longTexts = createStore('farlink', 'texts');

/** A text itself, or the key under which IndexedDB has it. */
export type TextHandle = string | { key: string };

/** Gives the handle at once. `stored` rejects if the browser refuses to keep the text. */
export function storeText(
  text: string,
  others: TextHandle[],
): { handle: TextHandle; stored: Promise<void> } {
  const used = others.reduce(
    (sum, other) => sum + (typeof other === 'string' ? other.length : 0),
    0,
  );
  if (text.length <= Math.min(LONGEST_SESSION_TEXT, SESSION_CAPACITY - used)) {
    return { handle: text, stored: Promise.resolve() };
  }
  const key = `${Date.now()} ${Math.random()}`;
  const write = async (): Promise<void> => {
    // The task that brought the text is long enough as it is.
    await new Promise((resolve) => setTimeout(resolve));
    await set(key, text, longTexts);
  };
  return { handle: { key }, stored: write() };
}

export async function fetchText(handle: TextHandle): Promise<string | undefined> {
  if (typeof handle === 'string') return handle;
  // Format 1 kept Blobs, which WebKit refuses in a private window.
  const stored = await get<string | Blob>(handle.key, longTexts);
  return stored instanceof Blob ? stored.text() : stored;
}

export async function discardText(handle: TextHandle): Promise<void> {
  if (typeof handle !== 'string') await del(handle.key, longTexts);
}

/** Nothing tells a page that another tab has closed, so what closed tabs leave goes by its age. */
export async function discardOldTexts(inUse: TextHandle[]): Promise<void> {
  const isOld = (key: string): boolean =>
    Number.parseInt(key, 10) < Date.now() - KEPT_FOR_MS &&
    !inUse.some((handle) => typeof handle !== 'string' && handle.key === key);
  try {
    await delMany((await keys<string>(longTexts)).filter(isOld), longTexts);
  } catch {
    // A browser that refuses storage has nothing in it.
  }
}

/** Two copies of the page on one origin keep their sessions apart. */
const sessionKey = (): string => `farlink ${location.pathname.replace(/index\.html$/, '')}`;

export function readSession<Session>(): Session | undefined {
  return JSON.parse(sessionStorage.getItem(sessionKey()) ?? 'null') ?? undefined;
}

export function writeSession(session: unknown): void {
  sessionStorage.setItem(sessionKey(), JSON.stringify(session));
}
