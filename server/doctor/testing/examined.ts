import { examine } from '../doctor';

/** The doctor's lines by check, as `level: text`. */
export async function linesOf(environment, limitMs?: number) {
  const lines: Record<string, string> = {};
  for (const { name, level, text } of await examine(environment, limitMs))
    lines[name] = `${lines[name] ? `${lines[name]}\n` : ''}${level}: ${text}`;
  return lines;
}
