import { Instance } from './instance.ts';
import type { FromWorker, ToWorker } from './protocol.ts';

interface Port {
  onmessage: (event: { data: ToWorker }) => void;
  postMessage(message: FromWorker, transfer?: Transferable[]): void;
}

export function serve(): void {
  const port = (globalThis.process?.getBuiltinModule('node:worker_threads').parentPort ??
    globalThis) as unknown as Port;

  let instance: Instance;

  function report(fraction: number): boolean {
    port.postMessage({ type: 'progress', fraction });
    return false;
  }

  port.onmessage = ({ data }) => {
    if (data.module) instance = new Instance(data.module);
    const reply = instance.run(data, data.reports ? report : undefined);
    const { result } = reply;
    port.postMessage({ type: 'reply', reply }, ArrayBuffer.isView(result) ? [result.buffer] : []);
  };
  port.postMessage({ type: 'ready' });
}
