import { runHere } from './instance.ts';
import type { FromWorker, ToWorker } from './protocol.ts';

interface Port {
  onmessage: (event: { data: ToWorker }) => void;
  postMessage(message: FromWorker): void;
}

const port = (globalThis.process?.getBuiltinModule('node:worker_threads').parentPort ??
  globalThis) as unknown as Port;

function report(fraction: number): boolean {
  port.postMessage({ type: 'progress', fraction });
  return false;
}

port.onmessage = ({ data: { module, ...job } }) => {
  runHere(module, job, report).then(
    (reply) => port.postMessage({ type: 'reply', reply }),
    (error: unknown) => port.postMessage({ type: 'crash', message: String(error) }),
  );
};
port.postMessage({ type: 'ready' });
