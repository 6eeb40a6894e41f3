// The workers, and how many of them a job may have.

import { Lease } from './lease.ts';
import { Remote } from './remote.ts';

const MOST_CORES = 16;
/** For browsers that do not tell. */
const USUAL_GIGABYTES = 4;

const os = globalThis.process?.getBuiltinModule?.('node:os');

/** How many helpers of this size fit the machine's other cores, and half of its memory. */
export function helpersFor(bytes: number, cores?: number): number {
  const browser: { hardwareConcurrency?: number; deviceMemory?: number } = globalThis.navigator;
  const present = os?.availableParallelism() ?? browser?.hardwareConcurrency ?? 1;
  const memory = os
    ? (process.availableMemory?.() ?? os.freemem())
    : (browser?.deviceMemory ?? USUAL_GIGABYTES) * 1e9;
  const most = Math.min(cores ?? MOST_CORES, present);
  return Math.min(most - 1, Math.floor(memory / 2 / bytes));
}

interface Member {
  worker: Remote;
  lease: Lease;
}

let idle: Member[] = [];

function hire(module: WebAssembly.Module): Member {
  const worker = new Remote(module);
  return { worker, lease: new Lease(() => worker.stop()) };
}

/** The workers of one job. */
export class Crew {
  #members: Member[] = [];
  isStopped = false;

  take(module: WebAssembly.Module): Remote {
    idle = idle.filter(({ worker }) => !worker.end);
    const member = idle.shift() ?? hire(module);
    member.lease.use();
    member.worker.hold(true);
    this.#members.push(member);
    return member.worker;
  }

  stop(): void {
    this.isStopped = true;
    for (const { worker } of this.#members.splice(0)) worker.stop();
  }

  /** Returns the workers to the pool, where one stays for good. */
  dismiss(): void {
    idle = idle.filter(({ worker }) => !worker.end);
    for (const member of this.#members.splice(0)) {
      const { worker, lease } = member;
      // A helper that came too late would hold up the next job.
      if (worker.isBusy) worker.stop();
      if (worker.end) continue;
      worker.run({ name: 'forget', request: {} });
      worker.hold(false);
      lease.rest(worker.heapBytes, idle.length > 0);
      idle.push(member);
    }
  }
}
