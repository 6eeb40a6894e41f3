const MANY_ROWS = 20_000;

/** Gives a walk over many rows a task of its own, so that the page stays alive between walks. */
export async function paced<Result>(
  rows: number,
  signal: AbortSignal | undefined,
  walk: () => Result,
): Promise<Result> {
  if (rows > MANY_ROWS) await new Promise((resolve) => setTimeout(resolve));
  signal?.throwIfAborted();
  return walk();
}
