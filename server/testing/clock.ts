import { onTestFinished, vi } from 'vitest';

/** Moves `Date` forward, and holds it there until the test ends. Timers stay real. */
export function letPass({ hours = 0, minutes = 0, seconds = 0 }) {
  vi.setSystemTime(Date.now() + ((hours * 60 + minutes) * 60 + seconds) * 1000);
  onTestFinished(() => {
    vi.useRealTimers();
  });
}
