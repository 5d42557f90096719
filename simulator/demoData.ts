import type { Values } from '../core/values';

export { DEMO_PASSWORD } from './samples/users';

interface SampleFile {
  records: Record<string, Values[]>;
  blobs?: Uint8Array[];
}

/** Other records refer to these, so they come first. */
const FIRST = ['tables', 'partners', 'operators'];

const files = Object.values(import.meta.glob<SampleFile>('./samples/*.ts', { eager: true }));
const records: Record<string, Values[]> = Object.fromEntries(FIRST.map((name) => [name, []]));
for (const [name, own] of files.flatMap((file) => Object.entries(file.records))) {
  records[name] = [...(records[name] ?? []), ...own];
}

/** Every file in `samples/` exports `records` by resource, and the `blobs` that they name. */
export const SAMPLES = { records, blobs: files.flatMap(({ blobs = [] }) => blobs) };
