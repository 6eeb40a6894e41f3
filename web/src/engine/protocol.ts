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

/** Work that is cut into tiles, which any core can run. */
export interface Scan {
  /** What a helper needs to join in. */
  state: Uint8Array;
  tiles: number;
  /** The part of the job's progress that it takes. */
  from: number;
  to: number;
}

export interface Reply {
  result?: unknown;
  fault?: Fault;
  /** An allocation failed. */
  exhausted?: true;
  /** The job was cancelled. */
  stopped?: true;
  /** Why the worker died. */
  crash?: string;
  heapBytes?: number;
}

export const hasFailed = (reply: Reply): boolean => !('result' in reply);

/** Takes the finished fraction of a job, and returns true to stop it. */
export type Listener = (fraction: number) => boolean;

/** The functions that cpp/wasm exposes. */
export type Core = Record<string, (request: object, listener?: Listener) => Reply>;

export interface Call {
  name: string;
  request: object;
  /** Buffers of the request that a worker may take, in place of a copy. */
  moved?: ArrayBuffer[];
}

/** An instance of the core, on this thread or in a worker. It answers calls in their order. */
export type Runner = (call: Call, listener?: Listener) => Reply | Promise<Reply>;

/** The first message brings the module. */
export type ToWorker = Call & { module?: WebAssembly.Module; reports: boolean };

export type FromWorker =
  { type: 'ready' } | { type: 'progress'; fraction: number } | { type: 'reply'; reply: Reply };
