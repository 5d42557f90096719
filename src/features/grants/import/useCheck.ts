import { skipToken, useQuery } from '@tanstack/react-query';
import { useEffect, useLayoutEffect, useState } from 'react';
import type { Said } from '../../../../core/faults/fault';
import { MAX_FAULTS } from '../../../../core/wire';
import type { BudgetCheck } from '../../../../domain/campaigns/wire';
import type { ImportKind } from '../../../../domain/grants/columns';
import {
  bySavedForm,
  byUnpaddedForm,
  changedIdText,
  mayBeChanged,
} from '../../../../domain/grants/readGrant';
import { wasCanceled } from '../../../api/ApiError';
import { useCan } from '../../../api/authProvider';
import type { Verdict } from '../../../api/calls/grantImports';
import { useProvider } from '../../../api/dataProvider';
import { messageOf } from '../../../api/messageOf';
import { CHECKING, isOut, playerOf, READY, wireRow, type Charge, type Row } from './rows';
import type { RowStore, Survey } from './survey';
import { useTexts } from './useTexts';

/**
 * What no back end can know: the ids of rows that were never sent, and which rows came in one file.
 * An existing one does not know what was sent either. It is kept until the log-out.
 */
const newMemory = () => ({ sent: new Set<string>(), originals: new Map<string, string>() });

/** Compares a file with those before it. */
function earlierFiles(kind: ImportKind, store: RowStore, memory = newMemory()) {
  /** The file's ids as it came, and why they are all in doubt once one of them is. */
  let file: { suspects: Set<string>; doubt?: Said } = { suspects: new Set() };

  function remember() {
    const rows = store.get();
    for (const { verdict, grant } of rows)
      if (grant && isOut(verdict)) memory.sent.add(grant.identity);
    for (const [saved, id] of bySavedForm(rows.map((row) => playerOf(kind, row))))
      memory.originals.set(saved, id);
  }

  function doubtOf(id: string) {
    const original = memory.originals.get(id);
    return original ? changedIdText(id, original) : undefined;
  }

  /** Gives rows their verdicts, and then holds back the ready ones whose id is in doubt. */
  function judge(verdictOf: (row: Row) => Verdict | false) {
    store.judge(verdictOf);
    const doubted = store
      .get()
      .find((row) => row.verdict.idInDoubt && file.suspects.has(playerOf(kind, row)));
    file.doubt ??= doubted?.verdict.fault ?? doubted?.verdict.message;
    store.judge((row) => {
      const id = playerOf(kind, row);
      if (row.verdict.status !== 'ready' || row.exactId === id) return false;
      const message = (file.suspects.has(id) && file.doubt) || doubtOf(id);
      return message ? { status: 'rejected', message, idInDoubt: true } : false;
    });
  }

  function takeRows(rows: Row[]) {
    remember();
    const players = rows.map((row) => playerOf(kind, row));
    for (const [saved, id] of byUnpaddedForm(players)) memory.originals.set(saved, id);
    const ids = players.filter(mayBeChanged);
    file = { suspects: new Set(ids), doubt: ids.map(doubtOf).find(Boolean) };
    store.set(rows);
  }

  return { sent: memory.sent, remember, judge, takeRows };
}

/** A call with more invalid rows would be refused, where each needs its own verdict. */
const ROWS_A_CALL = MAX_FAULTS;

/** Checks each row that is new or changed, and only those. An existing back end has no dry run. */
export function useCheck(kind: ImportKind, store: RowStore, survey: Survey, charge: Charge) {
  const kept = { queryKey: ['earlierFiles', kind], initialData: newMemory, gcTime: Infinity };
  const { data: memory } = useQuery({ ...kept, queryFn: skipToken });
  const [{ sent, remember, judge, takeRows }] = useState(() => earlierFiles(kind, store, memory));
  useEffect(() => remember, [remember]);

  const [provider, hasLedger] = [useProvider(), useCan('hasLedger')];
  const [failed, setFailed] = useState<{ survey: Survey; cause: string; canceled: boolean }>();
  const failure = failed?.survey === survey ? failed.cause : undefined;
  const [budget, setBudget] = useState<BudgetCheck>();
  const message = useTexts()('sentBefore');

  useLayoutEffect(() => {
    if (hasLedger || survey.count('checking') === 0) return;
    judge(
      ({ verdict, grant }) =>
        verdict.status === 'checking' &&
        (grant && sent.has(grant.identity) ? { status: 'repeat', message } : READY),
    );
  }, [judge, survey, hasLedger, sent, message]);

  useEffect(() => {
    if (!hasLedger || failure || survey.count('checking') === 0) return undefined;
    const rows = new Set(survey.rowsThatAre('checking').slice(0, ROWS_A_CALL));
    const call = new AbortController();
    const wired = [...rows].map((row) => wireRow(kind, row, charge));
    const input = { kind, campaign: charge.campaign, rows: wired };
    provider.importGrants(input, { dryRun: true, signal: call.signal }).then(
      ({ verdicts, budget: told }) => {
        // Each part tells the rates of its own rows.
        setBudget((old) => told && { ...told, rates: { ...old?.rates, ...told.rates } });
        judge((row) => rows.has(row) && (verdicts.get(row.line) ?? READY));
      },
      (error: unknown) =>
        call.signal.aborted ||
        setFailed({ survey, cause: messageOf(error), canceled: wasCanceled(error) }),
    );
    return () => call.abort();
  }, [provider, kind, judge, survey, hasLedger, failure, charge]);

  /** For after a failed check, or once a missing currency, game or setting has been added. */
  function again() {
    setFailed(undefined);
    store.judge(({ grant, verdict }) => grant && verdict.status === 'rejected' && CHECKING);
  }
  return { failure, canceled: failed?.canceled, again, takeRows, budget };
}
