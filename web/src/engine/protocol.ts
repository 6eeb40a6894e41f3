import type { ErrorCode } from '../model/error.ts';

/** An error from the core, which knows rows and columns only by number. */
export interface Fault {
  code: ErrorCode;
  /** Holds the placeholders {rows}, {column}, {value} and {bytes}. */
  message: string;
  rows: Int32Array;
  column: number;
  value: number;
  bytes: number;
}

export interface Reply {
  result?: unknown;
  fault?: Fault;
  /** An allocation failed. */
  exhausted?: true;
  heapBytes: number;
}

/** Takes the finished fraction of a job, and returns true to stop it. */
export type Listener = (fraction: number) => boolean;

/** The functions that cpp/wasm exposes. */
export type Core = Record<string, (request: object, listener?: Listener) => Reply>;

export interface Job {
  name: string;
  request: object;
}

export type ToWorker = Job & { module: WebAssembly.Module };

export type FromWorker =
  | { type: 'ready' }
  | { type: 'progress'; fraction: number }
  | { type: 'reply'; reply: Reply }
  | { type: 'crash'; message: string };
