import { useRef, useState } from 'react';
import type { ImportKind } from '../../../../../domain/grants/columns';
import { messageOf } from '../../../../api/messageOf';
import { inOwnWords } from '../../../../i18n/language';
import type { Row } from '../rows';
import { useTexts } from '../useTexts';
import type { Job, Notes, Reading } from './readRows';

const NO_WORKER = 'The file reader could not be started. Reload the page and try again.';

function readInWorker(job: Job): Promise<{ rows: Row[]; notes: Notes }> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const rows: Row[] = [];
  return new Promise<{ rows: Row[]; notes: Notes }>((resolve, reject) => {
    worker.onerror = () => reject(new Error(NO_WORKER));
    worker.onmessage = ({ data }: MessageEvent<Reading>) => {
      if ('rows' in data) rows.push(...data.rows);
      else if ('notes' in data) resolve({ rows, notes: data.notes });
      else reject(new Error(data.failure));
    };
    worker.postMessage(job);
  }).finally(() => worker.terminate());
}

interface Chosen {
  file?: File;
  /** Once it is read. */
  notes?: Notes;
  failure?: string;
}

export function useChosenFile(kind: ImportKind, onRows: (rows: Row[]) => void) {
  const text = useTexts();
  const [chosen, setChosen] = useState<Chosen>({});
  const lastTurn = useRef(0);

  async function choose(file?: File) {
    const turn = ++lastTurn.current;
    onRows([]);
    setChosen({ file });
    if (!file) return;
    try {
      if (!/\.csv$/i.test(file.name)) throw new Error(text('csvOnly'));
      const { rows, notes } = await readInWorker({ kind, file });
      if (turn !== lastTurn.current) return;
      onRows(rows);
      setChosen({ file, notes });
    } catch (error) {
      if (turn === lastTurn.current) setChosen({ file, failure: inOwnWords(messageOf(error)) });
    }
  }
  const isReading = Boolean(chosen.file && !chosen.notes && !chosen.failure);
  return { ...chosen, isReading, choose };
}
