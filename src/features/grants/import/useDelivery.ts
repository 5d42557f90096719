import { useState } from 'react';
import { randomGroups } from '../../../../core/random';
import { KINDS, type ImportKind } from '../../../../domain/grants/columns';
import { ALREADY_GRANTED, ID_IN_DOUBT } from '../../../../domain/grants/wire';
import { ApiError, wasRefused } from '../../../api/ApiError';
import { useCan } from '../../../api/authProvider';
import { Refusal, type Answer, type Verdict } from '../../../api/calls/grantImports';
import { useProvider } from '../../../api/dataProvider';
import type { Call } from '../../../api/http';
import { messageOf } from '../../../api/messageOf';
import { Stored } from '../../../api/requests';
import { useOperation } from '../../../api/useOperation';
import { useRead } from '../../../api/useRead';
import { useLater } from '../../../crud/later/useLater';
import { useReload } from '../list/useGrantList';
import { CHECKING, wireRow, type Charge, type Row } from './rows';
import { surveyOf, type RowStore, type Survey } from './survey';
import { useTexts } from './useTexts';

const POLL_MS = 1000;
const PENDING: Verdict = { status: 'pending' };

export interface Finish {
  survey: Survey;
  /** The rows of this send, which may be a part of the file. */
  sent: Row[];
  answer: Answer;
}

export interface Listeners {
  onFinish: (finish: Finish) => void;
  onFailure: (error: unknown) => void;
}

interface Attempt {
  rows: Row[];
  /** The user has confirmed granting them again. */
  repeat: boolean;
  file: File;
  charge: Charge;
  /** A retry has the same, so that it grants nothing twice. */
  idempotencyKey: string;
}

type State =
  | { phase: 'idle' | 'sending' | 'finished' }
  | { phase: 'lost'; attempt: Attempt; cause: string }
  | { phase: 'delivering'; attempt: Attempt; answer: Answer };

/** Sends rows, one attempt at a time, and follows them until each has its outcome. */
export function useDelivery(kind: ImportKind, store: RowStore, listeners: Listeners) {
  const [text, provider, hasLedger] = [useTexts(), useProvider(), useCan('hasLedger')];
  const reloadLists = useReload();
  const later = useLater({ right: [KINDS[kind].page, 'create'], revert: 'never' });
  const [state, setState] = useState<State>({ phase: 'idle' });
  const judgePending = (of: (row: Row) => Verdict | undefined) =>
    store.judge((row) => row.verdict.status === 'pending' && of(row));

  function take(attempt: Attempt, answer: Answer) {
    const { verdicts, rest } = answer;
    const message = rest === 'unknown' ? text('unclear') : undefined;
    const others = rest === 'pending' ? undefined : { status: rest, message };
    judgePending(({ line }) => verdicts.get(line) ?? others);
    if (rest === 'pending') return setState({ phase: 'delivering', attempt, answer });
    setState({ phase: 'finished' });
    listeners.onFinish({ survey: surveyOf(store.get()), sent: attempt.rows, answer });
  }

  function fail(attempt: Attempt, error: unknown, before: State) {
    const code = error instanceof ApiError && error.body.code;
    const needCheck = code === ALREADY_GRANTED || code === ID_IN_DOUBT;
    // That a retry is turned away says nothing about the first try.
    if (needCheck || ((error instanceof Refusal || wasRefused(error)) && before.phase !== 'lost')) {
      const earlier = new Map(attempt.rows.map(({ line, verdict }) => [line, verdict]));
      judgePending(({ line }) => (needCheck ? CHECKING : earlier.get(line)));
      setState(before.phase === 'lost' ? { phase: 'idle' } : before);
    } else {
      const verdict: Verdict = { status: 'unknown', message: text('unclear') };
      judgePending(() => verdict);
      setState(hasLedger ? { phase: 'lost', attempt, cause: messageOf(error) } : before);
    }
    listeners.onFailure(error);
  }

  /** The rows are the request's now, and must not be sent a second time from here. */
  function handOver({ message }: Stored) {
    judgePending(() => ({ status: 'requested', message }));
    setState({ phase: 'idle' });
  }

  function post({ rows, repeat, file, charge }: Attempt, call: Call) {
    const lines = new Set(rows.map(({ line }) => line));
    store.judge(({ line }) => lines.has(line) && PENDING);
    setState({ phase: 'sending' });
    const wired = rows.map((row) => wireRow(kind, row, charge));
    return provider.importGrants(
      { kind, rows: wired, repeat, file, campaign: charge.campaign },
      call,
    );
  }
  // The rows and the listeners tell the outcome.
  const operation = useOperation(post, { success: false, recover: () => true });

  async function run(attempt: Attempt) {
    if (attempt.rows.length === 0) return;
    const { idempotencyKey } = attempt;
    const { data, error } = await operation.run(attempt, { ...later.call, idempotencyKey });
    if (data) take(attempt, data);
    else if (error instanceof Stored) handOver(error);
    else if (error) fail(attempt, error, state);
    reloadLists();
  }

  const underWay = state.phase === 'delivering' ? state : undefined;
  async function follow(_: void, call: Call) {
    if (!underWay?.answer.batch) return null;
    const { batch, next: from = 0 } = underWay.answer;
    const answer = await provider.getImportNews({ batch, from }, call);
    take(underWay.attempt, answer);
    if (answer.rest !== 'pending') reloadLists();
    return null;
  }
  const key = ['grant-batch', underWay?.answer.batch];
  const poll = useRead(follow, undefined, { key, everyMs: POLL_MS, enabled: Boolean(underWay) });

  return {
    state,
    later,
    pollFailure: poll.failure,
    send: (rows: Row[], file: File, charge: Charge, repeat = false) =>
      void run({ rows, repeat, file, charge, idempotencyKey: randomGroups(32) }),
    retry: () => void (state.phase === 'lost' && run(state.attempt)),
    reset: () => setState({ phase: 'idle' }),
  };
}
