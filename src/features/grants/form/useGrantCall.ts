import { useRef, useState } from 'react';
import { useTranslate } from 'react-admin';
import { randomGroups } from '../../../../core/random';
import { sameValue, type Values } from '../../../../core/values';
import { ALREADY_GRANTED, ID_IN_DOUBT } from '../../../../domain/grants/wire';
import { ApiError, wasCanceled, wasRefused } from '../../../api/ApiError';
import { useCan } from '../../../api/authProvider';
import type { Granted, Question } from '../../../api/calls/grants';
import type { Call } from '../../../api/http';
import { messageOf } from '../../../api/messageOf';
import { Stored } from '../../../api/requests';
import { toast } from '../../../api/toast';
import { useOperation } from '../../../api/useOperation';
import { inOwnWords } from '../../../i18n/language';
import { useReload } from '../list/useGrantList';

const QUESTIONS = new Map<unknown, Question>([
  [ALREADY_GRANTED, 'repeat'],
  [ID_IN_DOUBT, 'idIsExact'],
]);

/** One wish to grant. Every try carries the same key and nonce until it has a definite answer. */
interface Attempt {
  idempotencyKey: string;
  nonce: string;
  /** The try that got no clear answer. */
  lost?: { body: Values; confirmed?: Question };
}

const newAttempt = (): Attempt => ({ idempotencyKey: randomGroups(32), nonce: randomGroups(16) });

/** Sends an add or an assign so that it grants once, and reports only what is known. */
export function useGrantCall(path: string, terms: Call, onDone: () => void) {
  const translate = useTranslate();
  const hasLedger = useCan('hasLedger');
  const reload = useReload();
  const attempt = useRef<Attempt>(undefined);
  const [inDoubt, setInDoubt] = useState(false);
  const [asked, setAsked] = useState<{ question: Question; cause: string }>();

  function report({ delivery, errors = [], repeats = [], ...said }: Granted) {
    const message = inOwnWords(said.message, said.fault);
    // It names the players who were left out, so it stays until it is read.
    if (delivery !== 'unknown' && errors.length + repeats.length > 0)
      return toast.warning(message, { sticky: true });
    if (delivery === 'delivered') return toast.success(message || translate('crud.success'));
    if (delivery === 'pending')
      return toast.info(message, { title: translate('grantLedger.delivery.pending') });
    const title = translate('grantLedger.delivery.unknown');
    return toast.warning(message, { title, sticky: true });
  }

  // Its failures are told below, where it is known which of them are questions.
  const { run, busy } = useOperation('addGrant', { success: false, recover: () => true });

  /** Gives the error if the call failed. */
  async function send(bodyOf: (nonce: string) => Values, answered?: Question): Promise<unknown> {
    const current = (attempt.current ??= newAttempt());
    const { lost, idempotencyKey } = current;
    const body = bodyOf(current.nonce);
    const isRetry = sameValue(lost?.body, body);
    // The server knows a retry only if it is the very same call.
    const confirmed = answered ?? (isRetry ? lost?.confirmed : undefined);
    const { data, error } = await run({ path, body, confirmed }, { ...terms, idempotencyKey });
    if (data) {
      report(data);
      onDone();
    } else if (error instanceof Stored) onDone();
    else if (error && !wasCanceled(error)) {
      const refused = error instanceof ApiError && wasRefused(error);
      if (!refused) current.lost ??= { body, confirmed };
      // After a lost reply, a refusal may only mean that the first try arrived. The ledger's is sure.
      else if (!lost || (hasLedger && isRetry && error.status === 409)) attempt.current = undefined;
      setInDoubt(attempt.current !== undefined);
      const question = hasLedger && refused && !answered && QUESTIONS.get(error.body.code);
      setAsked(question ? { question, cause: messageOf(error) } : undefined);
      if (!question) toast.error(messageOf(error));
      reload();
    }
    return error;
  }

  return { send, busy, inDoubt, asked, decline: () => setAsked(undefined) };
}
