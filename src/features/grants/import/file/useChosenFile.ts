import { useRef, useState } from 'react';
import type { ImportKind } from '../../../../../domain/grants/columns';
import { messageOf } from '../../../../api/messageOf';
import { inOwnWords } from '../../../../i18n/language';
import type { Row } from '../rows';
import { useTexts } from '../useTexts';
import { readInWorker } from './readInWorker';
import type { Notes } from './readRows';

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
