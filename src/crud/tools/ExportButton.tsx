import Close from '@mui/icons-material/Close';
import Download from '@mui/icons-material/FileDownloadOutlined';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import type { Exported } from '../../api/calls/audit';
import { offers, useProvider } from '../../api/dataProvider';
import { saveFile } from '../../api/download';
import { serverNow } from '../../api/serverClock';
import { formatCount, useCount } from '../../ui/format';
import { toast } from '../../api/toast';
import { useCancellable } from '../../ui/useCancellable';
import { useExportOfScreen } from '../list/unsearched';
import { useListPath } from './preferences';
import { ToolButton } from './Toolbar';

export interface Sheet {
  header: string[];
  rows: unknown[][];
}

/** Reads all matching rows, and reports after each page. */
export type ReadSheet = (
  signal: AbortSignal,
  onProgress: (count: number, total?: number) => void,
) => Promise<Sheet>;

/** Such as `operators_2026-03-02_09-30-00.csv`. */
function fileNameOf(path: string): string {
  const time = new Date(serverNow()).toISOString().slice(0, 19);
  return `${path.slice(1)}_${time.replace('T', '_').replaceAll(':', '-')}.csv`;
}

interface Props {
  read: ReadSheet;
  of: Exported;
  disabled?: boolean;
}

/** While it runs, it shows how far it is and cancels. Leaving the page cancels too. */
export function ExportButton({ read, of: exported, disabled }: Props) {
  const [translate, counted] = [useTranslate(), useCount()];
  const path = useListPath();
  const provider = useProvider();
  const [progress, setProgress] = useState('');

  const { running, cancel, ...job } = useCancellable(async (signal) => {
    const totals = new Set<number>();
    let readSoFar = 0;
    setProgress(translate('listTools.exporting'));
    const { writeCsv, CSV_TYPE } = await import('../../../core/files/writeCsv');
    const { header, rows } = await read(signal, (done, total) => {
      readSoFar = done;
      if (total !== undefined) totals.add(total);
      const [count, of] = [formatCount(done), total === undefined ? '…' : formatCount(total)];
      setProgress(translate('listTools.exportProgress', { count, total: of }));
    });
    if (signal.aborted) return;
    if (rows.length === 0) return void toast.warning(translate('listTools.nothingToExport'));
    // First, so that no file is left without its entry.
    if (offers('recordExport'))
      await provider.recordExport({ ...exported, columns: header, rows: rows.length }, { signal });
    saveFile(fileNameOf(path), new Blob([writeCsv(header, rows)], { type: CSV_TYPE }));
    // A row that is added or removed between two pages shifts the others.
    if ([...totals].every((total) => total === readSoFar))
      toast.success(counted('listTools.exported', rows.length));
    else toast.warning(counted('listTools.exportShifted', rows.length), { sticky: true });
  });
  const start = useExportOfScreen(job.start);

  return running ? (
    <ToolButton
      keepsLabel
      color="primary"
      label={progress}
      aria-label={`${translate('listTools.cancelExport')}: ${progress}`}
      icon={Close}
      // The second half of a double click must not cancel what the first began.
      onClick={({ detail }) => detail < 2 && cancel()}
    />
  ) : (
    <ToolButton
      label={translate('listTools.export')}
      icon={Download}
      disabled={disabled}
      onClick={({ detail }) => detail < 2 && start()}
    />
  );
}
