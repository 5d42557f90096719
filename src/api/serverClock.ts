/** The header counts whole seconds and takes time to arrive, so smaller differences are noise. */
const TOLERANCE_MS = 2000;

let offset = 0;

/** Takes a reply's `Date` header. Another origin's is readable only if that server exposes it. */
export function noteServerDate(header: string | null): void {
  const measured = Date.parse(header ?? '') + 500 - Date.now();
  if (Math.abs(measured - offset) > TOLERANCE_MS) offset = measured;
}

export const serverNow = (): number => Date.now() + offset;
