/** Longer than Pitboss can be set to wait. */
const HOLD_MS = 15_000;

/** Holds calls for a while, or until it is opened. */
export function createGate() {
  const held = new Set<() => void>();
  return {
    waiting: () => held.size,
    open: () => held.forEach((release) => release()),
    hold: () =>
      new Promise<void>((resolve) => {
        const timer = setTimeout(release, HOLD_MS).unref();
        function release() {
          clearTimeout(timer);
          held.delete(release);
          resolve();
        }
        held.add(release);
      }),
  };
}
