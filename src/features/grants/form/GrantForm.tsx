import { Alert, Box, DialogContent } from '@mui/material';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import type { Faults } from '../../../../core/faults/fault';
import { randomGroups } from '../../../../core/random';
import { sameValue, type Problems, type Values } from '../../../../core/values';
import { KINDS } from '../../../../domain/grants/columns';
import { ALREADY_GRANTED, ID_IN_DOUBT } from '../../../../domain/grants/wire';
import { ApiError, wasCanceled, wasRefused } from '../../../api/ApiError';
import { useCan } from '../../../api/authProvider';
import type { Granted, Question } from '../../../api/calls/grants';
import type { Call } from '../../../api/http';
import { messageOf } from '../../../api/messageOf';
import { Stored } from '../../../api/requests';
import { useOperation } from '../../../api/useOperation';
import { FormFrame } from '../../../crud/form/FormFrame';
import { inOwnWords } from '../../../i18n/language';
import { ConfirmDialog } from '../../../ui/ConfirmDialog';
import { toast } from '../../../api/toast';
import { useLater } from '../../../crud/later/useLater';
import { useReason } from '../../../ui/Reason';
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
function useGrantCall(path: string, terms: Call, onDone: () => void) {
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

const GRID = {
  display: 'grid',
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', sm: 'repeat(2, minmax(0, 1fr))' },
  gap: 2.5,
  '& > .wide': { gridColumn: '1 / -1' },
};

const INVALID =
  'input[aria-invalid=true], textarea[aria-invalid=true], [aria-invalid=true] [role=spinbutton]';

export interface Reading {
  problems: Faults;
  body: (nonce: string) => Values;
  /** What it costs, once that is known. */
  cost?: string;
}

export interface FormState {
  values: Values;
  change: (changes: Values) => void;
  /** Spreads into the input of that name. */
  input: (name: string) => {
    value: unknown;
    error?: string;
    disabled: boolean;
    onChange: (value: unknown) => void;
  };
}

interface Props {
  title: string;
  path: string;
  initial: Values;
  read: (values: Values) => Reading;
  inputs: (form: FormState) => ReactNode;
  onClose: () => void;
}

/** The dialog around any form that grants: its checks, its cost and its one call. */
export function GrantForm({ title, path, initial, read, inputs, onClose }: Props) {
  const translate = useTranslate();
  const hasLedger = useCan('hasLedger');
  const page = Object.values(KINDS).find((kind) => path.startsWith(`${kind.path}/`))?.page ?? '';
  const [reason, later] = [useReason(), useLater({ right: [page, 'create'], revert: 'never' })];
  const call = useGrantCall(path, { ...later.call, reason: reason.value }, onClose);
  const [values, setValues] = useState(initial);
  const [refusals, setRefusals] = useState(0);
  const [serverProblems, setServerProblems] = useState<Problems>({});
  const { problems, cost } = read(values);

  // As state, because the dialog draws its content a moment after this.
  const [content, setContent] = useState<HTMLElement | null>(null);
  useEffect(() => {
    content?.querySelector<HTMLElement>(refusals > 0 ? INVALID : 'input')?.focus();
  }, [content, refusals]);

  async function save(answered?: Question) {
    // Read anew, because a date may have passed since the last keystroke.
    const reading = read(values);
    if (Object.keys(reading.problems).length === 0) {
      const error = await call.send(reading.body, answered);
      if (!(error instanceof ApiError && error.body.errors)) return;
      setServerProblems(hasLedger ? error.body.errors : {});
    }
    setRefusals((count) => count + 1);
  }

  function change(changes: Values) {
    setValues((old) => ({ ...old, ...changes }));
    setServerProblems({});
  }

  const input: FormState['input'] = (name) => ({
    value: values[name],
    error: refusals > 0 ? inOwnWords(problems[name] ?? serverProblems[name]) : undefined,
    disabled: call.busy,
    onChange: (value) => change({ [name]: value }),
  });

  return (
    <FormFrame
      title={title}
      width={760}
      note={<output>{cost}</output>}
      reason={reason}
      later={later}
      canSave
      busy={call.busy}
      isDirty={() => !sameValue(values, initial)}
      onSave={() => void save()}
      onClose={onClose}
    >
      <DialogContent ref={setContent} dividers sx={{ py: 2.5 }}>
        <Box sx={GRID}>{inputs({ values, change, input })}</Box>
        {call.inDoubt && (
          <Alert severity="warning" sx={{ mt: 2 }}>
            {translate(hasLedger ? 'freeSpins.retryIsSafe' : 'freeSpins.retryIsRisky')}
          </Alert>
        )}
      </DialogContent>
      {call.asked && (
        <ConfirmDialog
          open
          danger
          busy={call.busy}
          title={translate(`freeSpins.${call.asked.question}Question`)}
          confirmLabel={translate(`freeSpins.${call.asked.question}`)}
          onConfirm={() => void save(call.asked?.question)}
          onClose={call.decline}
        >
          {call.asked.cause}
        </ConfirmDialog>
      )}
    </FormFrame>
  );
}
