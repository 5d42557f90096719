import { isOut, type Row, type Status } from './rows';

/** A row as it stands among the others. */
export interface Entry {
  row: Row;
  status: Status;
  /** The line that a duplicate is the same as. */
  twin?: number;
}

export type Survey = ReturnType<typeof surveyOf>;

/** Of equal rows, the one that went out counts, or else the first. */
function leadersOf(rows: Row[]): Map<string, number> {
  const leaders = new Map<string, number>();
  for (const { grant, line, verdict, isRemoved } of rows) {
    if (!grant || isRemoved) continue;
    if (isOut(verdict) || !leaders.has(grant.identity)) leaders.set(grant.identity, line);
  }
  return leaders;
}

export function surveyOf(rows: Row[]) {
  const leaders = leadersOf(rows);
  const entries = rows.map((row): Entry => {
    const twin = row.grant && leaders.get(row.grant.identity);
    if (row.isRemoved) return { row, status: 'removed' };
    if (twin && twin !== row.line) return { row, status: 'duplicate', twin };
    return { row, status: row.verdict.status };
  });
  const counts = new Map<Status, number>();
  for (const { status } of entries) counts.set(status, (counts.get(status) ?? 0) + 1);
  return {
    entries,
    count: (...statuses: Status[]) =>
      statuses.reduce((sum, status) => sum + (counts.get(status) ?? 0), 0),
    rowsThatAre: (...statuses: Status[]) =>
      entries.filter(({ status }) => statuses.includes(status)).map(({ row }) => row),
  };
}

export const SENDABLE: Status[] = ['ready', 'failed'];

/** What a finished import asks the user to review. */
export const TROUBLE: Status[] = ['rejected', 'duplicate', 'failed', 'unknown'];
