import { useMemo, useRef, useState } from 'react';
import type { RaRecord } from 'react-admin';
import { FormProvider, useWatch } from 'react-hook-form';
import type { Said } from '../../../core/faults/fault';
import type { Field } from '../../../core/fields';
import type { Form } from '../../../core/form';
import type { Sides } from '../../../core/merge';
import type { Validator } from '../../../core/validate';
import type { Values } from '../../../core/values';
import { ApiError } from '../../api/ApiError';
import { useCan } from '../../api/authProvider';
import { useOperation } from '../../api/useOperation';
import { inOwnWords } from '../../i18n/language';
import { useReason } from '../../ui/Reason';
import { useEntity } from '../entity';
import { ConflictDialog, ConflictNotice } from './conflict/ConflictDialog';
import type { Conflict } from './conflict/useConflict';
import { FormBody, inputsOf, MANY_TABS, tabsOf } from './FormBody';
import { FormFrame } from './FormFrame';
import { useRecordForm } from './useRecordForm';

/** How a form whose values are not the record's own fields takes part in a merge. */
export interface Mapping {
  sidesOf: (values: Values, latest: Values) => Sides;
  valuesOf: (record: Values) => Values;
}

export interface FormDialogProps {
  title: string;
  subtitle?: string;
  form: Form;
  validate: Validator;
  /** Missing when something new is made. */
  record?: Values;
  /** What something new starts as a copy of. */
  original?: Values;
  /** Holds the stored record, and lets a save that came second be merged with the first. */
  conflict: Conflict<RaRecord | undefined>;
  mapping?: Mapping;
  /** Why nothing can be changed, if that is so. */
  locked?: Said | false;
  /** False holds Save back. */
  ready?: boolean;
  /** Says what the values still lack, which holds Save back too. */
  missing?: (values: Values) => string | undefined;
  /** Gets the checked body before it is saved. False leaves the form open. */
  confirm?: (body: Values) => Promise<boolean>;
  /** For a record that has a call of its own. */
  method?: 'saveRecord' | 'saveOperatorJson';
  /** What to save, where that is not the body itself. */
  dataOf?: (body: Values) => Values;
  onSaved?: (data: Values) => void;
  onClose: () => void;
}

/** The large modal with a Save button, drawn from a form's fields. */
export function FormDialog({
  title,
  subtitle,
  form: declared,
  validate,
  record,
  original,
  conflict,
  mapping,
  locked,
  ready = true,
  missing,
  confirm,
  method = 'saveRecord',
  dataOf = (body) => body,
  onSaved,
  onClose,
}: FormDialogProps) {
  const resource = useEntity().resource.name;
  const extras = useCan('hasExtras');
  const { form, isDirty, submit, typed, sidesWith, restart } = useRecordForm(
    declared,
    validate,
    record,
    original,
  );
  const { run, busy } = useOperation(method, {
    recover: conflict.recover,
    onSuccess(_, { data }) {
      onSaved?.(data);
      onClose();
    },
  });
  const reason = useReason();
  const [merges, setMerges] = useState(0);
  const lacking = useWatch({ control: form.control, compute: (values) => missing?.(values) ?? '' });
  const [confirming, setConfirming] = useState(false);
  const saving = useRef(false);
  const [faulty, setFaulty] = useState<string[]>([]);

  const creating = !record;
  const tabs = useMemo(() => {
    // What the server fills in is shown once it exists. A lookup only repeats its reference.
    const isOffered = ({ readOnly, extra, from, path, editor, shownOnEdit }: Field) =>
      editor !== 'none' &&
      (extras || !extra) &&
      !(readOnly && (creating || from || (path === 'id' && !shownOnEdit)));
    const inputs = inputsOf(declared.fields).filter(isOffered);
    return tabsOf(
      locked ? inputs.map((field) => ({ ...field, readOnly: true })) : inputs,
      declared.tabs,
    ).filter(
      ({ name, fields }) =>
        creating || name === '' || !fields.every(({ createOnly }) => createOnly),
    );
  }, [declared, creating, extras, locked]);

  async function save() {
    if (saving.current) return;
    saving.current = true;
    const problems = await submit(async (body) => {
      setConfirming(true);
      const isWanted = (await confirm?.(body)) ?? true;
      setConfirming(false);
      if (!isWanted) return undefined;
      const input = { resource, record: conflict.record, data: dataOf(body) };
      const { error } = await run(input, { reason: reason.value });
      return error instanceof ApiError ? error.body.errors : undefined;
    }).finally(() => (saving.current = false));
    setFaulty(Object.keys(problems));
  }

  function takeMerged(latest: Values, merged: Values) {
    restart(mapping?.valuesOf(latest) ?? latest, mapping?.valuesOf(merged) ?? merged);
    setMerges(merges + 1);
  }

  const { latest } = conflict;
  return (
    <>
      <FormFrame
        title={title}
        subtitle={subtitle}
        width={tabs.length > MANY_TABS ? 1040 : 800}
        note={locked ? inOwnWords(locked) : lacking}
        reason={locked ? undefined : reason}
        canSave={!locked && !lacking && ready}
        busy={busy || confirming}
        isDirty={isDirty}
        onSave={() => void save()}
        onClose={onClose}
      >
        <ConflictNotice outcome={conflict.outcome} />
        <FormProvider {...form}>
          {/* Some inputs keep text of their own, so after a merge all start afresh. */}
          <FormBody key={merges} tabs={tabs} creating={creating} faulty={faulty} />
        </FormProvider>
      </FormFrame>
      {latest && (
        <ConflictDialog
          conflict={conflict}
          sides={mapping?.sidesOf(typed(), latest) ?? sidesWith(latest)}
          onMerged={(merged) => takeMerged(latest, merged)}
        />
      )}
    </>
  );
}
