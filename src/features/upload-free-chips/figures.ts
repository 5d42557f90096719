import type { Status } from '../grants/import/rows';
import type { Finish } from '../grants/import/send/useDelivery';
import { TROUBLE } from '../grants/import/survey';

const FIGURES: Record<string, (status: Status) => boolean> = {
  total_lines: () => true,
  processed_lines: (status) => status === 'granted' || TROUBLE.includes(status),
  skipped_lines: (status) => status !== 'granted' && !TROUBLE.includes(status),
  successful_uploads: (status) => status === 'granted',
  failed_uploads: (status) => status !== 'unknown' && TROUBLE.includes(status),
  unknown: (status) => status === 'unknown',
};

/** Of the whole file. Where a back end counted the lines that it was sent, its count stands. */
export function figuresOf({ survey, sent, answer }: Finish) {
  const lines = new Set(sent.map(({ line }) => line));
  return Object.entries(FIGURES)
    .map(([name, counts]) => {
      const counted = survey.entries.filter(({ status }) => counts(status));
      const theirs = Number(answer.details?.[name] ?? Number.NaN);
      const unsent = counted.filter(({ row }) => !lines.has(row.line));
      return { name, count: Number.isNaN(theirs) ? counted.length : theirs + unsent.length };
    })
    .filter(({ name, count }) => name !== 'unknown' || count > 0);
}
