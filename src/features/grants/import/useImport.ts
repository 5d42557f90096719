import { useEffect, useRef, useState } from 'react';
import { FileError } from '../../../../core/files/FileError';
import type { ImportKind } from '../../../../domain/grants/columns';
import type { Status } from '../../../api/calls/grantImports';
import { messageOf } from '../../../api/messageOf';
import { inOwnWords } from '../../../i18n/language';
import { usePresetCampaign } from '../Charge';
import type { Job, Notes, Reading } from './file/readRows';
import { CHECKING, isOut, playerOf, spinOf, type Charge, type Row } from './rows';
import { SENDABLE, surveyOf, TROUBLE, useRows } from './survey';
import { useCheck } from './useCheck';
import { useDelivery, type Listeners } from './useDelivery';

const NO_WORKER = 'The file reader could not be started. Reload the page and try again.';

function readInWorker(job: Job) {
  const worker = new Worker(new URL('./file/worker.ts', import.meta.url), { type: 'module' });
  const rows: Row[] = [];
  return new Promise<{ rows: Row[]; notes: Notes }>((resolve, reject) => {
    worker.onerror = () => reject(new Error(NO_WORKER));
    worker.onmessage = ({ data }: MessageEvent<Reading>) => {
      if ('rows' in data) rows.push(...data.rows);
      else if ('notes' in data) resolve({ rows, notes: data.notes });
      else reject(new FileError(data.failure));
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

function useChosenFile(kind: ImportKind, onRows: (rows: Row[]) => void) {
  const [chosen, setChosen] = useState<Chosen>({});
  const lastTurn = useRef(0);

  async function choose(file: File | undefined, { campaign }: Charge) {
    const turn = ++lastTurn.current;
    onRows([]);
    setChosen({ file });
    if (!file) return;
    try {
      const { rows, notes } = await readInWorker({ kind, file, isCharged: campaign !== undefined });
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

export type Importer = ReturnType<typeof useImport>;

/** One file's way from being chosen, through checks and corrections, to each line's outcome. */
export function useImport(kind: ImportKind, listeners: Listeners) {
  const { store, survey } = useRows();
  const [charge, setCharge] = useState<Charge>({ campaign: usePresetCampaign(), spinValues: {} });
  const check = useCheck(kind, store, survey, charge);
  const chosen = useChosenFile(kind, check.takeRows);
  const delivery = useDelivery(kind, store, listeners);
  const [isTyping, setTyping] = useState(false);
  /** The button was pressed, and the send waits for the check of the last corrections. */
  const isWanted = useRef(false);
  const [{ file }, { phase }] = [chosen, delivery.state];
  const isOpen = phase === 'idle' || phase === 'finished';
  const isFree = isOpen && survey.count('checking') === 0;
  /** Whether the last send was taken is not known, so the rows must stay as they are. */
  const isInDoubt = phase === 'sending' || phase === 'lost';
  const isPreviewed = survey.rowsThatAre('checking').every((row) => row.isCorrected);

  function send(statuses: Status[], repeat?: boolean) {
    const now = surveyOf(store.get());
    if (file && isOpen && now.count('checking') === 0) {
      delivery.send(now.rowsThatAre(...statuses), file, charge, repeat);
    }
  }
  function sendOnceChecked() {
    const isChecked = surveyOf(store.get()).count('checking') === 0;
    isWanted.current = isOpen && !isChecked && !check.failure;
    if (isChecked) send(SENDABLE);
  }
  useEffect(() => {
    if (isWanted.current) sendOnceChecked();
  });

  return {
    kind,
    survey,
    chosen,
    check,
    delivery,
    isFree,
    isInDoubt,
    isSending: phase === 'sending',
    isResend: phase === 'finished' && survey.count(...TROUBLE, 'checking', 'ready') > 0,
    canSend:
      isOpen &&
      isPreviewed &&
      !check.failure &&
      (isTyping || survey.count('checking', ...SENDABLE) > 0),
    setTyping,
    replace: store.replace,
    choose(next?: File) {
      isWanted.current = false;
      delivery.reset();
      void chosen.choose(next, charge);
    },
    charge,
    /** The file is read anew for another campaign, so its corrections and outcomes must not be lost. */
    canCharge:
      phase === 'idle' &&
      !survey.entries.some(({ row }) => row.isCorrected ?? row.isRemoved ?? isOut(row.verdict)),
    chargeTo(campaign?: number) {
      const next = { ...charge, campaign };
      isWanted.current = false;
      setCharge(next);
      void chosen.choose(file, next);
    },
    valueSpin(spin: string, value?: number) {
      setCharge({ ...charge, spinValues: { ...charge.spinValues, [spin]: value } });
      store.judge(
        ({ grant, verdict }) =>
          grant && spinOf(grant.terms) === spin && !isOut(verdict) && { ...CHECKING },
      );
    },
    confirmIds(rows: Row[]) {
      const confirmed = new Set(rows);
      const exact = (row: Row) => ({ ...row, exactId: playerOf(kind, row), verdict: CHECKING });
      store.set(store.get().map((row) => (confirmed.has(row) ? exact(row) : row)));
    },
    send: sendOnceChecked,
    sendRepeats: () => send(['repeat'], true),
    hasWork: () =>
      isInDoubt ||
      store.get().some((row) => row.isCorrected && !row.isRemoved && !isOut(row.verdict)),
  };
}
