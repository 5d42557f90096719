import { useRef, useState } from 'react';
import { useTranslate } from 'react-admin';
import { ALREADY_GRANTED } from '../../../../core/grants/wire';
import { randomGroups } from '../../../../core/random';
import {
  asList,
  asText,
  isObject,
  messageOf,
  sameValue,
  type Values,
} from '../../../../core/values';
import { useCapability } from '../../../api/capabilities';
import { command } from '../../../api/command';
import { ApiError } from '../../../api/http';
import { toast } from '../../../ui/toast';
import { failureIn } from '../rows';
import { useReload } from '../useReload';

const RELOAD_DELAY_MS = 500;

/** One wish to grant. Every try carries the same key and nonce until it has a definite answer. */
interface Attempt {
  idempotencyKey: string;
  nonce: string;
  /** The try that got no clear answer. */
  lost?: { body: Values; repeat: boolean };
}

const newAttempt = (): Attempt => ({ idempotencyKey: randomGroups(32), nonce: randomGroups(16) });

const isRefusal = (error: unknown): error is ApiError =>
  error instanceof ApiError && error.status >= 400 && error.status < 500 && error.status !== 408;

/** Sends an add or an assign so that it grants once, and reports only what is known. */
export function useGrantCall(path: string, onDone: () => void) {
  const translate = useTranslate();
  const bundled = useCapability('grants');
  const reload = useReload();
  const attempt = useRef<Attempt>(undefined);
  const started = useRef(false);
  const [busy, setBusy] = useState(false);
  const [inDoubt, setInDoubt] = useState(false);
  /** When and by whom the same was granted. */
  const [earlier, setEarlier] = useState<string>();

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
  async function send(bodyOf: (nonce: string) => Values, confirmed = false): Promise<unknown> {
    if (started.current) return undefined;
    started.current = true;
    setBusy(true);
    const current = (attempt.current ??= newAttempt());
    const { lost, idempotencyKey } = current;
    const body = bodyOf(current.nonce);
    const isRetry = sameValue(lost?.body, body);
    // The server knows a retry by its address too.
    const repeat = confirmed || (isRetry && lost?.repeat === true);
    try {
      const address = repeat ? `${path}?repeat=true` : path;
      report(await command(address, { method: 'POST', body }, { idempotencyKey }));
      onDone();
      return undefined;
    } catch (error) {
      const refused = isRefusal(error);
      if (!refused) current.lost ??= { body, repeat };
      // After a lost reply, a refusal may only mean that the first try arrived. The ledger's is sure.
      else if (!lost || (bundled && isRetry && error.status === 409)) attempt.current = undefined;
      setInDoubt(attempt.current !== undefined);
      const asks = bundled && refused && error.body.code === ALREADY_GRANTED && !confirmed;
      setEarlier(asks ? error.message : undefined);
      if (!asks) toast.error(messageOf(error));
      return error;
    } finally {
      started.current = false;
      setBusy(false);
      setTimeout(reload, RELOAD_DELAY_MS);
    }
  }

  return { send, busy, inDoubt, earlier, declineRepeat: () => setEarlier(undefined) };
}
