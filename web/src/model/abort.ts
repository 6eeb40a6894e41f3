const watchers = new WeakMap<AbortSignal, Set<() => void>>();

/**
 * Calls back when a signal fires, until the function that it returns is called. All callers share
 * one listener, because Node warns of a leak at the eleventh.
 */
export function whenAborted(signal: AbortSignal | undefined, callback: () => void): () => void {
  if (!signal) return () => {};
  const callbacks = watchers.get(signal) ?? new Set();
  watchers.set(signal, callbacks.add(callback));
  signal.addEventListener('abort', notify);
  return () => {
    callbacks.delete(callback);
    if (callbacks.size === 0) signal.removeEventListener('abort', notify);
  };
}

function notify({ target }: Event): void {
  for (const callback of watchers.get(target as AbortSignal) ?? []) callback();
}
