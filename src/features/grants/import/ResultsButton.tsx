import DownloadOutlined from '@mui/icons-material/DownloadOutlined';
import { Button } from '@mui/material';
import { FILE_COLUMNS } from '../../../../domain/grants/columns';
import { maskedCells, type Status } from './rows';
import { saveCsv } from './saveCsv';
import type { Importer } from './useImport';
import { useCause, useTexts } from './useTexts';

/** Saves every line of the file with its outcome so far. */
export function ResultsButton({ importer: { kind, survey, chosen } }: { importer: Importer }) {
  const [text, causeOf] = [useTexts(), useCause()];
  function save() {
    const labels: Partial<Record<Status, string>> = {};
    saveCsv(
      (chosen.file?.name ?? '').replace(/\.csv$/i, '-results.csv'),
      ['line', 'outcome', 'cause', ...FILE_COLUMNS[kind].map(({ name }) => name)],
      survey.entries.map((entry) => [
        entry.row.line,
        (labels[entry.status] ??= text(`statuses.${entry.status}`)),
        causeOf(entry),
        ...maskedCells(kind, entry.row),
      ]),
    );
  }
  return (
    <Button startIcon={<DownloadOutlined />} onClick={save}>
      {text('results')}
    </Button>
  );
}
