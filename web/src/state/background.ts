import { startThread } from '../engine/thread.ts';
import { whenAborted } from '../model/abort.ts';
import type { JobControl } from '../model/method.ts';
import { type Reading, type Request, read } from './reading.ts';
import source from './reading-worker.ts?source';

/** Labels (list 0) and annotations come ahead of a reading, so that no one message stalls the page. */
export type FromReader = 'ready' | { list: number; texts: string[] } | Reading;

/** Reads in a worker of its own, whose memory goes with it. Gives nothing if none may start. */
function inWorker(request: Request, signal?: AbortSignal): Promise<Reading | undefined> {
  const lists: string[][] = [];
  let started = false;
  let end = (): void => {};
  return new Promise<Reading | undefined>((resolve, reject) => {
    const receive = (message: FromReader): void => {
      if (message === 'ready') {
        started = true;
        thread.post(request, []);
      } else if ('list' in message) {
        lists[message.list] ??= [];
        lists[message.list].push(...message.texts);
      } else {
        if (message.data) message.data.labels = lists[0];
        message.data?.annotations?.forEach((annotation, k) => {
          annotation.values = lists[k + 1] ?? [];
        });
        resolve(message);
      }
    };
    const thread = startThread(source, receive, () =>
      started
        ? reject(new Error('The browser stopped the reading. Try again.'))
        : resolve(undefined),
    );
    const unwatch = whenAborted(signal, () => reject(signal?.reason));
    end = () => {
      unwatch();
      thread.terminate();
    };
  }).finally(() => end());
}

/** Reads off the page's thread, unless the page's policy forbids workers. */
export async function readInBackground(request: Request, { signal }: JobControl): Promise<Reading> {
  return (await inWorker(request, signal)) ?? read(request);
}
