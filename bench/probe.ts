// Loaded into the measured server. Each message gets the worst figures since the one before.
import { existsSync, readFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

export interface Peaks {
  stallMs: number;
  memoryMb: number;
  /** At the start. */
  firstMb: number;
}

const STATUS = '/proc/self/status';
const TICK_MS = 2;

/** On Linux without mapped files, which are the database's pages. Elsewhere with them. */
const memoryMb = () =>
  existsSync(STATUS)
    ? Number(/RssAnon:\s+(\d+)/.exec(readFileSync(STATUS, 'utf8'))?.[1]) / 1024
    : process.memoryUsage.rss() / 1024 / 1024;

if (isMainThread) {
  let peaks: Peaks = { stallMs: 0, memoryMb: 0, firstMb: 0 };
  let watching: NodeJS.Timeout | undefined;
  process.on('message', (message) => {
    clearInterval(watching);
    process.send?.(peaks);
    peaks = { stallMs: 0, memoryMb: memoryMb(), firstMb: memoryMb() };
    if (message !== 'start') return;
    let [last, ticks] = [performance.now(), 0];
    watching = setInterval(() => {
      peaks.stallMs = Math.max(peaks.stallMs, performance.now() - last);
      if (++ticks % 10 === 0) peaks.memoryMb = Math.max(peaks.memoryMb, memoryMb());
      last = performance.now();
    }, TICK_MS).unref();
  });
  process.channel?.unref();
}
