import { useRef } from 'react';
import type { SheetFormat } from '../../../core/files/sheetFormat';
import { useCancellable } from '../../ui/useCancellable';
import { useAfterSearch } from './FilterForm';

export type SaveExport = (signal: AbortSignal, format: SheetFormat) => Promise<unknown>;

/** An export of what the filters on screen match, in the format that `start` is given. */
export function useExport(save: SaveExport) {
  const chosen = useRef<SheetFormat>('csv');
  const job = useCancellable((signal) => save(signal, chosen.current));
  const searchAndStart = useAfterSearch(job.start);
  function start(format: SheetFormat) {
    chosen.current = format;
    searchAndStart();
  }
  return { ...job, start };
}
