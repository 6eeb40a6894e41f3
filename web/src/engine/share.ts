// One job on several cores. The lead holds the job, and this thread deals the tiles of its scans.

import type { Call, Listener, Reply, Runner, Scan } from './protocol.ts';
import { hasFailed } from './protocol.ts';
import type { Remote } from './remote.ts';

interface TileResult {
  tile: number;
  bytes: Uint8Array<ArrayBuffer>;
}

const scanOf = ({ result }: Reply): Scan | undefined => (result as { scan?: Scan })?.scan;

/** Lets in the helpers' messages, when the lead runs on this thread. */
const pause = (): Promise<void> =>
  new Promise((resolve) => (globalThis.setImmediate ?? setTimeout)(resolve));

/** A helper answers in order, so one that fails here is stopped before any later answer counts. */
async function prepare(helper: Remote, call: Call): Promise<void> {
  if (hasFailed(await helper.run(call))) helper.stop();
}

/** The tiles of one scan, on their way out and back. */
class Deal {
  /** Results that the lead has yet to accept. */
  #results: TileResult[] = [];
  #scan: Scan;
  #undealt: number[];
  #away = new Set<Promise<void>>();
  #done = 0;

  constructor(scan: Scan) {
    this.#scan = scan;
    this.#undealt = Array.from({ length: scan.tiles }, (_, tile) => tile);
  }

  /** Runs tiles on the lead until all are done. Gives its next scan, its result or its failure. */
  async lead(lead: Runner, listener?: Listener): Promise<Reply> {
    const { tiles, from, to } = this.#scan;
    const report =
      listener && ((part: number) => listener(from + ((to - from) * (this.#done + part)) / tiles));
    while (this.#done < tiles) {
      if (report?.(0)) return { stopped: true };
      const tile = this.#undealt.shift();
      if (tile === undefined) {
        await Promise.race(this.#away);
        continue;
      }
      const answer = lead(this.#withResults('leadTile', tile), report);
      if (!(answer instanceof Promise)) await pause();
      const reply = await answer;
      if (hasFailed(reply)) return reply;
      this.#done++;
    }
    return lead(this.#withResults('advance'), listener);
  }

  #withResults(name: string, tile?: number): Call {
    const results = this.#results.splice(0);
    return { name, request: { tile, results }, moved: results.map(({ bytes }) => bytes.buffer) };
  }

  /**
   * A helper takes tiles from when it is ready. But a lead on this thread deals none while it runs
   * one, so where each core has only one, they go out at once. If it fails, the others do its share.
   */
  async help(helper: Remote, opened: Promise<void>, crewSize: number): Promise<void> {
    const { tiles, state } = this.#scan;
    const waits = tiles > crewSize;
    if (waits) await opened;
    if (this.#undealt.length === 0) return;
    const joined = prepare(helper, { name: 'joinScan', request: { state } });
    if (waits) await joined;
    // A second tile waits at the helper, so that it never waits for this thread. At the end of the
    // scan, that would keep work from the others.
    for (const reserve of [0, crewSize]) void this.#feed(helper, reserve);
  }

  async #feed(helper: Remote, reserve: number): Promise<void> {
    while (this.#undealt.length > reserve && !helper.end) {
      const tile = this.#undealt.shift() as number;
      const trip = helper.run({ name: 'helpTile', request: { tile } }).then((reply) => {
        this.#away.delete(trip);
        if (hasFailed(reply)) {
          helper.stop();
          this.#undealt.unshift(tile);
        } else {
          this.#results.push({ tile, bytes: reply.result as TileResult['bytes'] });
          this.#done++;
        }
      });
      this.#away.add(trip);
      await trip;
    }
  }
}

/**
 * Runs a job on a lead. `recruit` gives its helpers, at the first scan that is long enough to share.
 * A lead on this thread reaches that point, and the helpers have their copies, before this returns.
 */
export async function share(
  { name, request }: Call,
  lead: Runner,
  recruit: (most: number) => Remote[],
  listener?: Listener,
): Promise<Reply> {
  const first = lead({ name, request: { ...request, role: 'lead' } }, listener);
  let reply = first instanceof Promise ? await first : first;
  let scan = scanOf(reply);
  if (!scan) return reply;

  const helpers = recruit(scan.tiles - 1);
  const opened = helpers.map((helper) =>
    prepare(helper, { name, request: { ...request, role: 'help' } }),
  );
  try {
    for (; scan; scan = scanOf(reply)) {
      const deal = new Deal(scan);
      for (const [at, helper] of helpers.entries()) {
        void deal.help(helper, opened[at], helpers.length + 1);
      }
      reply = await deal.lead(lead, listener);
    }
    return reply;
  } finally {
    // A lead that fails leaves helpers at work, and its job in its heap.
    if (scanOf(reply) || hasFailed(reply)) {
      for (const helper of helpers) helper.stop();
      await lead({ name: 'forget', request: {} });
    }
  }
}
