import { groupedDigits } from '../../../core/numbers';
import { inert, KINDS, type Finding } from './findings';
import type { List } from './lists';
import type { Stage } from './stage';

const HEADINGS = [
  'List',
  'There',
  'Here',
  'Created',
  'Updated',
  'Removed',
  'Not brought',
  'In part',
];

function table(lists: List[], left: ReturnType<Stage['leftByList']>): string[] {
  const rows = lists.map(
    ({ staged: { name, count }, isWhole, here = 0, created, updated, removed }) => [
      name,
      `${isWhole ? '' : 'at least '}${groupedDigits(count)}`,
      ...[
        here,
        created,
        updated,
        removed,
        left.get(name)?.whole ?? 0,
        left.get(name)?.inPart ?? 0,
      ].map((each) => groupedDigits(each)),
    ],
  );
  const all = [HEADINGS, ...rows];
  const widthOf = (column: number) => Math.max(...all.map((row) => row[column]?.length ?? 0));
  return all.map((row) =>
    row
      .map((cell, at) => (at === 0 ? cell.padEnd(widthOf(at)) : cell.padStart(widthOf(at))))
      .join('  '),
  );
}

interface Line {
  list: string;
  source?: string | null;
  field?: string | null;
  text: string;
}

const lineOf = ({ list, source, field, text }: Line) =>
  inert(`  ${[list, source].filter(Boolean).join(' ')}${field ? `, ${field}` : ''}: ${text}`);

/** With `most`, only so many of each sort are written out. */
export function* listed(
  heading: string,
  lines: Iterable<Line>,
  most = Infinity,
): Generator<string> {
  const counts = new Map<string, number>();
  for (const line of lines) {
    if (counts.size === 0) yield `\n${heading}:`;
    const sort = [line.list, line.field?.replace(/\.\d+/g, '')].filter(Boolean).join(', ');
    counts.set(sort, (counts.get(sort) ?? 0) + 1);
    if ((counts.get(sort) ?? 0) <= most) yield lineOf(line);
  }
  for (const [sort, count] of counts)
    if (count > most) yield inert(`  ${sort}: and ${groupedDigits(count - most)} more`);
}

export function verdictOf(stage: Stage, dryRun = false) {
  const isWhole = stage.leftByList().size === 0;
  const was = dryRun ? 'would be' : 'was';
  const text = isWhole
    ? `Nothing ${was} left behind.`
    : `Not everything ${was} brought: see "Left behind".`;
  return {
    isWhole,
    text: dryRun ? `${text} This was a dry run, and nothing was changed.` : text,
  };
}

/** The counts, and then every difference. */
export function* reconciliation(stage: Stage, lists: List[], most?: number): Generator<string> {
  yield* table(lists, stage.leftByList());
  for (const [kind, heading] of Object.entries(KINDS))
    yield* listed(heading, stage.findings(kind as Finding['kind']), most);
}
