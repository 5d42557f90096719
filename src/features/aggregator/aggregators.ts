import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { asText, isObject } from '../../../core/values';
import { command } from '../../api/command';
import { ApiError, request } from '../../api/http';
import { senseless } from '../../api/senseless';
import { usePoll } from '../../api/usePoll';
import { inOwnWords } from '../../i18n/language';
import { toast } from '../../ui/toast';
import { toastFailedWrite } from '../../ui/toastFailedWrite';
import { useConfirmPolled } from '../live/useLiveTables';
import { flagOf } from './release';

const AGGREGATORS_KEY = ['live', 'aggregators'];
const AGGREGATORS_POLL_MS = 10_000;

type PauseAction = 'pause' | 'resume';

export interface Aggregator {
  url: string;
  version?: string;
  state: 'active' | 'paused' | 'silent' | 'unknown';
}

async function loadAggregators(signal: AbortSignal): Promise<Aggregator[]> {
  const answer = await request('/aggregator-admin', { signal });
  if (!isObject(answer)) throw senseless();
  return Object.entries(answer).map(([url, status]) =>
    isObject(status)
      ? { url, version: asText(status.version), state: flagOf(status.paused) ? 'paused' : 'active' }
      : { url, state: 'silent' },
  );
}

export const useAggregators = () =>
  usePoll({ key: AGGREGATORS_KEY, everyMs: AGGREGATORS_POLL_MS, load: loadAggregators });

interface Unconfirmed {
  url: string;
  cause: string;
  wanted: Aggregator['state'];
  wasSilent?: boolean;
}

/** An alert ends when its aggregator has done as asked after all, or is back from an outage. */
const stillStanding = (alerts: Unconfirmed[], present: Aggregator[]) =>
  alerts.flatMap((alert) => {
    const state = present.find(({ url }) => url === alert.url)?.state;
    if (state === 'silent') return { ...alert, wasSilent: true };
    return state === alert.wanted || alert.wasSilent ? [] : alert;
  });

/** Pauses or resumes one aggregator, or without a `url` all of them. */
export function usePause(url?: string) {
  const translate = useTranslate();
  const { confirm, askAgain } = useConfirmPolled<Aggregator[]>(AGGREGATORS_KEY);
  const [running, setRunning] = useState<PauseAction>();
  const [unconfirmed, setUnconfirmed] = useState<Unconfirmed[]>([]);

  async function send(action: PauseAction, reason?: string) {
    setRunning(action);
    setUnconfirmed([]);
    const state = action === 'pause' ? 'paused' : 'active';
    try {
      await (url === undefined
        ? command(`/aggregator-admin/${action}-all`, { method: 'GET' }, { reason })
        : command(`/aggregator-admin/${action}`, { method: 'POST', body: { url } }, { reason }));
      await confirm((known) => known.map((each) => (each.url === url ? { ...each, state } : each)));
      toast.success(translate('crud.success'));
    } catch (error) {
      toastFailedWrite(error);
      const errors = error instanceof ApiError && error.body.errors;
      if (isObject(errors)) {
        setUnconfirmed(
          Object.entries(errors).map(([at, cause]) => ({
            url: at,
            cause: inOwnWords(asText(cause)),
            wanted: state,
          })),
        );
      }
    }
    await askAgain();
    setRunning(undefined);
  }
  return {
    send,
    running,
    unconfirmed,
    dismiss: () => setUnconfirmed([]),
    review: (present: Aggregator[]) => setUnconfirmed(stillStanding(unconfirmed, present)),
  };
}
