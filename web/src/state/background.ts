import type { JobControl } from '../model/method.ts';
import { type Reading, type Request, read } from './reading.ts';
// Only a worker made from an inline classic script starts from file://.
import ReadingWorker from './reading-worker.ts?worker&inline';

/** Labels (list 0) and annotations come ahead of a reading, so that no one message stalls the page. */
export interface Piece {
  list: number;
  texts: string[];
}

/** Reads in a worker of its own, whose memory goes with it, or else where a policy allows. */
export function readInBackground(request: Request, { signal }: JobControl): Promise<Reading> {
  const lists: string[][] = [];
  return new Promise<Reading>((resolve, reject) => {
    const worker = new ReadingWorker();
    signal?.addEventListener('abort', () => worker.terminate());
    worker.onerror = reject;
    worker.onmessage = ({ data: reply }: MessageEvent<Piece | Reading>) => {
      if ('list' in reply) {
        lists[reply.list] ??= [];
        lists[reply.list].push(...reply.texts);
        return;
      }
      worker.terminate();
      if (reply.data) reply.data.labels = lists[0];
      reply.data?.annotations?.forEach((annotation, k) => {
        annotation.values = lists[k + 1] ?? [];
      });
      resolve(reply);
    };
    // Copying a long text takes a while, and the task that brought it is long enough.
    setTimeout(() => worker.postMessage(request));
  }).catch(() => read(request));
}
