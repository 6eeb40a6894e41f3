const MILLISECONDS_PER_TASK = 25;

/** Joins pieces into a file, and lets the page draw and respond meanwhile. */
export async function gathered(pieces: Iterable<BlobPart>): Promise<Blob> {
  const parts: Blob[] = [];
  let started = performance.now();
  for (const piece of pieces) {
    parts.push(new Blob([piece]));
    if (performance.now() - started < MILLISECONDS_PER_TASK) continue;
    await new Promise((resolve) => setTimeout(resolve));
    started = performance.now();
  }
  // Given a text type, some browsers add ".txt" to the name.
  return new Blob(parts, { type: 'application/octet-stream' });
}

export function download(name: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  // The browser may still be asking where to save.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
