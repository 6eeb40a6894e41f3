import type { Report } from '../../input/report.ts';
import type { Source } from '../../model/reading.ts';
import type { Contents } from './files.ts';
import type { Reply, Request } from './protocol.ts';
// Only a worker made from an inline classic script starts from file://.
import ReadingWorker from './worker.ts?worker&inline';

/** Gives a request a worker of its own, whose memory goes with it. Aborted, it never settles. */
function ask<Result>(request: Request, signal: AbortSignal, lists: string[][] = []) {
  return new Promise<Result>((resolve, reject) => {
    const worker = new ReadingWorker();
    signal.addEventListener('abort', () => {
      worker.onmessage = null;
      worker.terminate();
    });
    worker.onerror = () => reject(new Error('The browser stopped the reading. Try again.'));
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ('piece' in data) {
        lists[data.list] ??= [];
        lists[data.list].push(...data.piece);
        return;
      }
      worker.terminate();
      if ('failure' in data) reject(new Error(data.failure));
      else resolve(data.result as Result);
    };
    // Copying a long text takes a while, and the page has just made a copy to store.
    setTimeout(() => worker.postMessage(request));
  });
}

export async function reportInBackground(source: Source, signal: AbortSignal): Promise<Report> {
  const lists: string[][] = [];
  const result = await ask<Report>({ source }, signal, lists);
  if (result.data) result.data.labels = lists[0];
  result.data?.annotations?.forEach((annotation, k) => {
    annotation.values = lists[k + 1] ?? [];
  });
  return result;
}

export const openInBackground = (file: File, encoding: string | undefined, signal: AbortSignal) =>
  ask<Contents>({ file, encoding }, signal);
