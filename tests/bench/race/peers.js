// Runs the Python side of a race, and stores its answers for --reuse.

import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CACHE } from '../../../web/scripts/conda.mjs';
import { python } from '../../../web/scripts/tools.mjs';
import { options, runForJson } from '../harness.js';

const STORE = join(CACHE, 'bench');
const ofThisRun = new Set();

function stemOf(...parts) {
  const hash = createHash('sha1');
  for (const part of parts) hash.update(ArrayBuffer.isView(part) ? part : JSON.stringify(part));
  return join(STORE, hash.digest('hex'));
}

/** Gives a script the job, and a folder that holds each array as a file. */
function inPython(script, stem, job, arrays) {
  const file = `${stem}.json`;
  if (ofThisRun.has(file) || (options.reuse && existsSync(file))) {
    return JSON.parse(readFileSync(file, 'utf8'));
  }
  mkdirSync(STORE, { recursive: true });
  const folder = mkdtempSync(join(tmpdir(), 'farlink-bench-'));
  try {
    for (const [name, array] of Object.entries(arrays)) writeFileSync(join(folder, name), array);
    const path = fileURLToPath(new URL(script, import.meta.url));
    const answer = runForJson(python(), path, { ...job, folder, cpu: options.cpu });
    writeFileSync(file, JSON.stringify(answer));
    ofThisRun.add(file);
    return answer;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const jobOf = ({ n, kind }, method) => ({ n, given: kind === 'distances', method });

/** The fastest peer's `name`, `best` time and `peak` memory, and the file of its `merges`. */
export function timePeer(data, method, budget) {
  const job = jobOf(data, method);
  const stem = stemOf(job, options.cpu, data.values);
  const merges = `${stem}.npy`;
  return {
    ...inPython('peers.py', stem, { ...job, merges, budget }, { values: data.values }),
    merges,
  };
}

/** A verdict on our tree. A job too large for the peers has no `merges`. */
export function checkTree(data, method, { left, right, height }, merges) {
  const job = jobOf(data, method);
  const arrays = { values: data.values, left, right, height };
  return inPython('check.py', stemOf(job, ...Object.values(arrays)), { ...job, merges }, arrays);
}
