// It imports nothing, so that it runs in a browser too.

const wallClock = () => performance.now() / 1000;

/** Node only. */
export function cpuClock() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/**
 * Runs a job again and again, for about two seconds or twenty times. Returns the seconds of the
 * first and of the best run, and the last result. race/peers.py repeats the peers likewise.
 */
export async function measure(job, clock = wallClock) {
  const times = [];
  let result;
  for (let spent = 0; spent < 2 && times.length < 20; spent += times.at(-1)) {
    const start = clock();
    result = await job();
    times.push(clock() - start);
  }
  return { first: times[0], best: Math.min(...times), result };
}
