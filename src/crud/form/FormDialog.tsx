import { useMemo, useRef, useState } from 'react';
import { FormProvider, useWatch } from 'react-hook-form';
import type { Said } from '../../../core/faults/fault';
import type { Field } from '../../../core/fields';
import type { Form } from '../../../core/form';
import type { Sides } from '../../../core/merge';
import type { Validator } from '../../../core/validate';
import type { Values } from '../../../core/values';
import { useCapability } from '../../api/capabilities';
import type { WriteMeta } from '../../api/dataProvider';
import { ApiError } from '../../api/http';
import { inOwnWords } from '../../i18n/language';
import { useReason } from '../../ui/useReason';
import { useWrite } from '../useWrite';
import { ConflictDialog } from './conflict/ConflictDialog';
import { ConflictNotice } from './conflict/ConflictNotice';
import type { Conflict } from './conflict/useConflict';
import { FormBody, MANY_TABS } from './FormBody';
import { FormFrame } from './FormFrame';
import { inputsOf, tabsOf } from './tabs';
import { useRecordForm } from './useRecordForm';

/** How a form whose values are not the record's own fields takes part in a merge. */
export interface Mapping {
  sidesOf: (values: Values, latest: Values) => Sides;
  valuesOf: (record: Values) => Values;
}

interface Props {
  title: string;
  subtitle?: string;
  form: Form;
  validate: Validator;
  /** Missing when something new is made. */
  record?: Values;
  /** What something new starts as a copy of. */
  original?: Values;
  /** Lets a save that came second be merged with the first. */
  conflict?: Conflict;
  mapping?: Mapping;
  /** Why nothing can be changed, if that is so. */
  locked?: Said | false;
  /** False holds Save back. */
  ready?: boolean;
  /** Says what the values still lack, which holds Save back too. */
  missing?: (values: Values) => string | undefined;
  /** Gets the checked body before it is saved. False leaves the form open. */
  confirm?: (body: Values) => Promise<boolean>;
  onSave: (body: Values, meta: WriteMeta) => Promise<unknown>;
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
  onSave,
  onClose,
}: Props) {
  const extras = useCapability('extras');
  const { form, isDirty, submit, typed, sidesWith, restart } = useRecordForm(
    declared,
    validate,
    record,
    original,
  );
  const { run, busy } = useWrite(onClose, { recover: conflict?.recover });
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
      const error = await run((meta) => onSave(body, meta), reason.value);
      return error instanceof ApiError ? error.body.errors : undefined;
    }).finally(() => (saving.current = false));
    setFaulty(Object.keys(problems));
  }

  function takeMerged(latest: Values, merged: Values) {
    restart(mapping?.valuesOf(latest) ?? latest, mapping?.valuesOf(merged) ?? merged);
    setMerges(merges + 1);
  }

  const latest = conflict?.latest;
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
        <ConflictNotice outcome={conflict?.outcome} />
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
