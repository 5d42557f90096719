export type Health = 'playing' | 'stalled' | 'down';

const TICK_MS = 500;
const STALLED_MS = 3000;
const DOWN_MS = 10_000;

/**
 * Judges a stream by its clock, because a frozen one raises no event and looks like a quiet table.
 * Reports each change, and gives the function that stops it.
 */
export function watchPlayback(clock: () => number, report: (health: Health) => void): () => void {
  let [time, stillMs] = [0, 0];
  let health: Health | undefined;

  const timer = setInterval(() => {
    const before = time;
    time = clock();
    // The first change is only the jump to the live edge.
    const hasMoved = before > 0 && time > before;
    // A browser may hold back the video of a hidden tab.
    stillMs = hasMoved || document.hidden ? 0 : stillMs + TICK_MS;

    let next = hasMoved ? 'playing' : health;
    if (stillMs >= STALLED_MS && health) next = 'stalled';
    if (stillMs >= DOWN_MS) next = 'down';
    if (next && next !== health) report((health = next));
  }, TICK_MS);
  return () => clearInterval(timer);
}
