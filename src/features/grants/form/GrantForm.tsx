import { Alert, Box, DialogContent } from '@mui/material';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import type { Faults } from '../../../../core/faults/fault';
import { valueFault } from '../../../../core/faults/validation';
import { TextInput } from '../../../../core/fields/text/view';
import { sameValue, type Problems, type Values } from '../../../../core/values';
import { KINDS, SPIN_VALUE, type FormKind } from '../../../../domain/grants/columns';
import { readSpinValue } from '../../../../domain/grants/readGrant';
import { ApiError } from '../../../api/ApiError';
import { useCan } from '../../../api/authProvider';
import type { Question } from '../../../api/calls/grants';
import { FormFrame } from '../../../crud/form/FormFrame';
import { useLater } from '../../../crud/later/useLater';
import { inOwnWords } from '../../../i18n/language';
import { ConfirmDialog } from '../../../ui/ConfirmDialog';
import { useReason } from '../../../ui/Reason';
import { useCanCharge, usePresetCampaign } from '../Charge';
import { ChargeSelect } from '../ChargeSelect';
import { useGrantCall } from './useGrantCall';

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
  kind: FormKind;
  verb: 'add' | 'assign';
  initial: Values;
  read: (values: Values) => Reading;
  inputs: (form: FormState) => ReactNode;
  onClose: () => void;
}

/** Adds what every form has: the campaign that pays, and a value per spin. */
function withCharge(
  { problems, body, cost }: Reading,
  values: Values,
  needsValue: boolean,
): Reading {
  const { value: spinValueEUR, problem: bad } = readSpinValue(values.spinValueEUR);
  const problem =
    bad ?? (needsValue && !spinValueEUR ? valueFault('required', SPIN_VALUE.label) : undefined);
  return {
    cost,
    problems: problem ? { ...problems, spinValueEUR: problem } : problems,
    body: (nonce) => ({
      ...body(nonce),
      ...(spinValueEUR && { spinValueEUR }),
      ...(values.chargedTo !== undefined && { chargedTo: values.chargedTo }),
    }),
  };
}

/** The dialog around any form that grants: its checks, its cost and its one call. */
export function GrantForm({ title, kind, verb, inputs, onClose, ...props }: Props) {
  const translate = useTranslate();
  const hasLedger = useCan('hasLedger');
  const [{ page, path }, canCharge] = [KINDS[kind], useCanCharge()];
  const initial: Values = { ...props.initial, chargedTo: usePresetCampaign() };
  // What a bet level costs is known only to the provider.
  const read = (typed: Values) =>
    withCharge(props.read(typed), typed, kind === 'softswiss' && typed.chargedTo !== undefined);
  // Any other grant needs one only if its currency has no rate, which the server says.
  const [asksValue, setAsksValue] = useState(hasLedger && kind === 'softswiss');
  const [reason, later] = [useReason(), useLater({ right: [page, 'create'], revert: 'never' })];
  const call = useGrantCall(`${path}/${verb}`, { ...later.call, reason: reason.value }, onClose);
  const [values, setValues] = useState(initial);
  const [refusals, setRefusals] = useState(0);
  const [serverProblems, setServerProblems] = useState<Problems>({});
  const { problems, cost } = read(values);

  // As state, because the dialog draws its content a moment after this.
  const [content, setContent] = useState<HTMLElement | null>(null);
  useEffect(() => {
    content?.querySelector<HTMLElement>(refusals > 0 ? INVALID : 'input:not(.charge *)')?.focus();
  }, [content, refusals]);

  async function save(answered?: Question) {
    // Read anew, because a date may have passed since the last keystroke.
    const reading = read(values);
    if (Object.keys(reading.problems).length === 0) {
      const error = await call.send(reading.body, answered);
      if (!(error instanceof ApiError && error.body.errors)) return;
      setServerProblems(hasLedger ? error.body.errors : {});
      if (hasLedger && SPIN_VALUE.name in error.body.errors) setAsksValue(true);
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
        <Box sx={GRID}>
          {canCharge && (
            <div className="wide charge">
              <ChargeSelect {...input('chargedTo')} kind={kind} />
            </div>
          )}
          {inputs({ values, change, input })}
          {asksValue && (
            <div className="wide">
              <TextInput
                {...input(SPIN_VALUE.name)}
                field={{ kind: 'decimal' }}
                label={translate('campaigns.spinValue')}
                hint={translate('campaigns.spinValueHint')}
                required={values.chargedTo !== undefined}
              />
            </div>
          )}
        </Box>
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
