import { useQueryClient } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import type { ImportKind } from '../../../../../domain/grants/columns';
import { ALREADY_GRANTED, ID_IN_DOUBT } from '../../../../../domain/grants/wire';
import { randomGroups } from '../../../../../core/random';
import { useCapability } from '../../../../api/capabilities';
import { ApiError, wasRefused } from '../../../../api/ApiError';
import { messageOf } from '../../../../api/messageOf';
import { usePoll } from '../../../../api/usePoll';
import { CHECKING, type Row, type Verdict } from '../rows';
import { surveyOf, type RowStore, type Survey } from '../survey';
import { useTexts } from '../useTexts';
import { Refusal, type Answer } from './answer';
import { askAfter, sendToLedger, type Attempt } from './bundled';
import { sendToExisting } from './existing';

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

type State =
  | { phase: 'idle' | 'sending' | 'finished' }
  | { phase: 'lost'; attempt: Attempt; cause: string }
  | { phase: 'delivering'; attempt: Attempt; answer: Answer };

/** Sends rows, one attempt at a time, and follows them until each has its outcome. */
export function useDelivery(kind: ImportKind, store: RowStore, listeners: Listeners) {
  const [text, queryClient, isBundled] = [useTexts(), useQueryClient(), useCapability('grants')];
  const [state, setState] = useState<State>({ phase: 'idle' });
  const isSending = useRef(false);
  const reloadLists = () => void queryClient.invalidateQueries({ queryKey: ['grants'] });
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
      setState(isBundled ? { phase: 'lost', attempt, cause: messageOf(error) } : before);
    }
    listeners.onFailure(error);
  }

  async function run(attempt: Attempt, file: File) {
    if (isSending.current || attempt.rows.length === 0) return;
    isSending.current = true;
    const lines = new Set(attempt.rows.map(({ line }) => line));
    store.judge(({ line }) => lines.has(line) && PENDING);
    setState({ phase: 'sending' });
    const call = isBundled ? sendToLedger(kind, attempt) : sendToExisting(kind, attempt.rows, file);
    await call.then(
      (answer) => take(attempt, answer),
      (error: unknown) => fail(attempt, error, state),
    );
    isSending.current = false;
    reloadLists();
  }

  const underWay = state.phase === 'delivering' ? state : undefined;
  const poll = usePoll({
    key: ['grant-batch', underWay?.answer.batch],
    everyMs: POLL_MS,
    enabled: underWay !== undefined,
    async load(signal) {
      if (!underWay?.answer.batch) return null;
      const answer = await askAfter(underWay.answer.batch, underWay.answer.next ?? 0, signal);
      take(underWay.attempt, answer);
      if (answer.rest !== 'pending') reloadLists();
      return null;
    },
  });

  return {
    state,
    pollFailure: poll.failure,
    send: (rows: Row[], file: File, repeat = false) =>
      void run({ rows, repeat, idempotencyKey: randomGroups(32) }, file),
    retry: (file: File) => void (state.phase === 'lost' && run(state.attempt, file)),
    reset: () => setState({ phase: 'idle' }),
  };
}
