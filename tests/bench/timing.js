// It imports nothing, so that it runs in a browser too.

const wallClock = () => performance.now() / 1000;

/** Node only. */
export function cpuClock() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/**
 * Runs a job up to twenty times, for about `budget` seconds after a first run that warms it up. A job
 * of over two seconds runs once. Returns the seconds of the first and of the best run, and the
 * last result. race/peers.py repeats the peers likewise.
 */
export async function measure(job, clock = wallClock, budget = 0.5) {
  const times = [];
  let result;
  let spent = 0;
  do {
    const start = clock();
    result = await job();
    times.push(clock() - start);
    spent += times.at(-1);
  } while (times[0] < 2 && spent - times[0] < budget && times.length < 20);
  return { first: times[0], best: Math.min(...times), result };
}
