import type { Contents } from '../../input/file.ts';
import type { JobControl } from '../../model/method.ts';
import FileWorker from './file-worker.ts?worker&inline';

/** Opens a file off the page's thread. One that holds no text is refused. */
export async function openInBackground(
  file: File,
  encoding: string | undefined,
  { signal }: JobControl,
): Promise<Contents> {
  const worker = new FileWorker();
  signal?.addEventListener('abort', () => worker.terminate());
  const reply = await new Promise<Contents | string>((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve('The browser stopped the reading. Try again.');
    worker.postMessage([file, encoding]);
  });
  worker.terminate();
  if (typeof reply !== 'string' && reply.sheets.some(({ text }) => /\S/.test(text))) return reply;
  throw new Error(
    `Could not open “${file.name}”. ${typeof reply === 'string' ? reply : 'It is empty.'}`,
  );
}
