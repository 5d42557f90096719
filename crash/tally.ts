const COLUMNS = ['acknowledged', 'cut off', 'of those, done', 'sent again'] as const;

type Column = (typeof COLUMNS)[number];

/** What a run has tested, so that one which tested nothing is seen. */
export function createTally() {
  const calls = new Map<string, Partial<Record<Column, number>>>();
  const others = new Map<string, number>();
  const lineOf = (name: string, cells: (string | number)[]) =>
    name.padEnd(22) + cells.map((cell) => String(cell).padStart(16)).join('');
  return {
    call(kind: string, column: Column) {
      const row = calls.get(kind);
      calls.set(kind, { ...row, [column]: (row?.[column] ?? 0) + 1 });
    },
    note: (what: string, count = 1) => void others.set(what, (others.get(what) ?? 0) + count),
    lines: () => [
      lineOf('Calls', [...COLUMNS]),
      ...[...calls.keys()].sort().map((kind) =>
        lineOf(
          kind,
          COLUMNS.map((column) => calls.get(kind)?.[column] ?? 0),
        ),
      ),
      ...[...others].map(([what, count]) => `${what}: ${count}`).sort(),
    ],
  };
}

export type Tally = ReturnType<typeof createTally>;
