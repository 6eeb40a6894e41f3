import { faultOf, report } from '../../input/report.ts';
import { openFile } from './files.ts';
import type { Reply, Request } from './protocol.ts';

const PIECE = 25_000;

const reply = (message: Reply, transfer: Transferable[] = []): void =>
  self.postMessage(message, { transfer });

async function answer(request: Request): Promise<void> {
  if ('file' in request) return reply({ result: await openFile(request.file, request.encoding) });
  const result = report(request.source);
  const { labels = [], annotations = [] } = result.data ?? {};
  [labels, ...annotations.map(({ values }) => values)].forEach((texts, list) => {
    for (let at = 0; at < texts.length; at += PIECE) {
      reply({ list, piece: texts.slice(at, at + PIECE) });
    }
    texts.length = 0;
  });
  reply({ result }, result.data ? [result.data.values.buffer] : []);
}

self.onmessage = ({ data }: MessageEvent<Request>) =>
  answer(data).catch((error) => reply({ failure: faultOf(error).message }));
