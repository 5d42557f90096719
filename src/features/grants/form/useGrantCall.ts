import { useRef, useState } from 'react';
import { useTranslate } from 'react-admin';
import { ALREADY_GRANTED, ID_IN_DOUBT } from '../../../../domain/grants/wire';
import { randomGroups } from '../../../../core/random';
import { asList, asText, isObject, sameValue, type Values } from '../../../../core/values';
import { useCapability } from '../../../api/capabilities';
import { command } from '../../../api/command';
import { ApiError, wasRefused } from '../../../api/ApiError';
import { messageOf } from '../../../api/messageOf';
import { toast } from '../../../ui/toast';
import { failureIn } from '../rows';
import { useReload } from '../useReload';

const RELOAD_DELAY_MS = 500;

/** What the server asks before it grants, by the option that says yes. */
export type Question = 'repeat' | 'idIsExact';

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
export function useGrantCall(path: string, onDone: () => void) {
  const translate = useTranslate();
  const bundled = useCapability('grants');
  const reload = useReload();
  const attempt = useRef<Attempt>(undefined);
  const started = useRef(false);
  const [busy, setBusy] = useState(false);
  const [inDoubt, setInDoubt] = useState(false);
  const [asked, setAsked] = useState<{ question: Question; cause: string }>();

  function report(reply: unknown) {
    const { delivery, message, errors, repeats } = isObject(reply) ? reply : ({} as Values);
    if (!bundled) {
      const failure = failureIn(reply);
      if (failure) throw new ApiError(400, { message: failure });
      return toast.success(translate('crud.success'));
    }
    // It names the players who were left out, so it stays until it is read.
    if (delivery !== 'unknown' && asList(errors).length + asList(repeats).length > 0)
      return toast.warning(asText(message), { sticky: true });
    if (delivery === 'delivered') return toast.success(asText(message));
    if (delivery === 'pending')
      return toast.info(asText(message), { title: translate('grantLedger.delivery.pending') });
    const title = translate('grantLedger.delivery.unknown');
    return toast.warning(asText(message), { title, sticky: true });
  }

  /** Gives the error if the call failed. */
  async function send(bodyOf: (nonce: string) => Values, answered?: Question): Promise<unknown> {
    if (started.current) return undefined;
    started.current = true;
    setBusy(true);
    const current = (attempt.current ??= newAttempt());
    const { lost, idempotencyKey } = current;
    const body = bodyOf(current.nonce);
    const isRetry = sameValue(lost?.body, body);
    // The server knows a retry only if it is the very same call.
    const confirmed = answered ?? (isRetry ? lost?.confirmed : undefined);
    try {
      const sent = confirmed === 'idIsExact' ? { ...body, idIsExact: true } : body;
      const address = confirmed === 'repeat' ? `${path}?repeat=true` : path;
      report(await command(address, { method: 'POST', body: sent }, { idempotencyKey }));
      onDone();
      return undefined;
    } catch (error) {
      const refused = error instanceof ApiError && wasRefused(error);
      if (!refused) current.lost ??= { body, confirmed };
      // After a lost reply, a refusal may only mean that the first try arrived. The ledger's is sure.
      else if (!lost || (bundled && isRetry && error.status === 409)) attempt.current = undefined;
      setInDoubt(attempt.current !== undefined);
      const question = bundled && refused && !answered && QUESTIONS.get(error.body.code);
      setAsked(question ? { question, cause: messageOf(error) } : undefined);
      if (!question) toast.error(messageOf(error));
      return error;
    } finally {
      started.current = false;
      setBusy(false);
      setTimeout(reload, RELOAD_DELAY_MS);
    }
  }

  return { send, busy, inDoubt, asked, decline: () => setAsked(undefined) };
}
