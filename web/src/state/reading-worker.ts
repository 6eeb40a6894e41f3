import type { FromReader } from './background.ts';
import { type Request, read } from './reading.ts';

const PIECE = 25_000;

const reply = (message: FromReader, transfer: Transferable[] = []): void =>
  self.postMessage(message, { transfer });

function answer({ data: request }: MessageEvent<Request>): void {
  const reading = read(request);
  const { labels = [], annotations = [], values } = reading.data ?? {};
  [labels, ...annotations.map((annotation) => annotation.values)].forEach((texts, list) => {
    for (let at = 0; at < texts.length; at += PIECE) {
      reply({ list, texts: texts.slice(at, at + PIECE) });
    }
    texts.length = 0;
  });
  reply(reading, values ? [values.buffer] : []);
}

export function serve(): void {
  self.onmessage = answer;
  reply('ready');
}
