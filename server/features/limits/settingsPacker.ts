import type { Settings } from '../../../domain/limits/limit';

const NUMBERS = /(?<=:)-?\d[\d.e+-]*/g;
const MOST_UNPACKED = 2000;

/**
 * Holds settings in a tenth of their memory, for a preview of 200,000 that all differ: as their
 * amounts, after the number of the names around them. Equal settings give equal texts.
 */
export function settingsPacker() {
  const [frames, numbers] = [[] as string[], new Map<string, number>()];
  const unpacked = new Map<string, Settings>();
  return {
    pack(this: void, settings: Settings): string {
      const text = JSON.stringify(settings);
      const frame = text.replace(NUMBERS, '\0');
      if (!numbers.has(frame)) numbers.set(frame, frames.push(frame) - 1);
      return [numbers.get(frame), ...(text.match(NUMBERS) ?? [])].join();
    },
    unpack(this: void, packed: string): Settings {
      const known = unpacked.get(packed);
      if (known) return known;
      const [frame, ...amounts] = packed.split(',');
      const text = frames[Number(frame)]?.replaceAll('\0', () => amounts.shift() ?? '');
      const settings = JSON.parse(text ?? '') as Settings;
      if (unpacked.size >= MOST_UNPACKED) unpacked.clear();
      unpacked.set(packed, settings);
      return settings;
    },
  };
}
