import { useMemo, useRef, useState } from 'react';
import { useTranslate } from 'react-admin';
import { FormProvider, useWatch } from 'react-hook-form';
import type { Said } from '../../../core/faults/fault';
import type { Field } from '../../../core/fields';
import type { Form } from '../../../core/form';
import type { Sides } from '../../../core/merge';
import { secretsIn } from '../../../core/secrets';
import type { Validator } from '../../../core/validate';
import type { Values } from '../../../core/values';
import { ApiError } from '../../api/ApiError';
import { useCan } from '../../api/authProvider';
import { useOperation } from '../../api/useOperation';
import { inOwnWords } from '../../i18n/language';
import { useReason } from '../../ui/Reason';
import { nameOf, useEntity, type FormProps } from '../entity';
import { useLater } from '../later/useLater';
import { ConflictDialog } from './conflict/ConflictDialog';
import { useConflict, type Conflict } from './conflict/useConflict';
import { FormBody, inputsOf, MANY_TABS, tabsOf } from './FormBody';
import { FormFrame } from './FormFrame';
import { useAlikeWarning } from './useAlikeWarning';
import { useFormMode } from './useFormMode';
import { useRecordForm, useValidator } from './useRecordForm';

/** How a form whose values are not the record's own fields takes part in a merge. */
export interface Mapping {
  sidesOf: (values: Values, latest: Values) => Sides;
  valuesOf: (record: Values) => Values;
}

export type SaveMethod = 'saveRecord' | 'saveOperatorJson';

interface Props {
  title: string;
  subtitle?: string;
  form: Form;
  validate: Validator;
  /** What something new starts as a copy of. */
  original?: Values;
  /** Holds the stored record, if any, and lets a save that came second be merged with the first. */
  conflict: Conflict;
  mapping?: Mapping;
  /** Why nothing can be changed, if that is so. */
  locked?: Said | false;
  /** The tab to start on. */
  tab?: string;
  /** False holds Save back. */
  ready?: boolean;
  /** Says what the values still lack, which holds Save back too. */
  missing?: (values: Values) => string | undefined;
  /** For a record that has a call of its own. */
  method?: SaveMethod;
  /** What to save, where that is not the body itself. */
  dataOf?: (body: Values) => Values;
  onSaved?: (data: Values) => void;
  onClose: () => void;
}

/** The large modal with a Save button, drawn from a form's fields. */
export function FormDialog(props: Props) {
  const { form: declared, conflict, mapping, locked, ready = true, onClose } = props;
  const { record, latest } = conflict;
  const { name: resource, page } = useEntity().resource;
  const extras = useCan('hasExtras');
  const { readOnly: isViewed } = useFormMode(record);
  const valuesOf = (stored: Values) => mapping?.valuesOf(stored) ?? stored;
  const state = useRecordForm(declared, props.validate, record && valuesOf(record), props.original);
  const { confirm, question } = useAlikeWarning(record);
  const { run, busy } = useOperation(props.method ?? 'saveRecord', {
    recover: conflict.recover,
    onSuccess: (_, { data }) => props.onSaved?.(data),
    onDone: onClose,
  });
  const [reason, later] = [useReason(), useLater({ right: [page, record ? 'edit' : 'create'] })];
  const [merges, setMerges] = useState(0);
  const { form, faulty } = state;
  const lacking = useWatch({ control: form.control, compute: (all) => props.missing?.(all) ?? '' });
  const [confirming, setConfirming] = useState(false);
  const saving = useRef(false);

  const creating = !record;
  const translate = useTranslate();
  const lostSecrets = props.original && secretsIn(declared.fields, props.original).size > 0;
  const copyNote = lostSecrets ? translate('listTools.secretsNotCopied') : '';
  const tabs = useMemo(() => {
    // What the server fills in is shown once it exists. A lookup only repeats its reference.
    const isOffered = ({ readOnly, extra, from, path, editor, shownOnEdit, kind }: Field) =>
      editor !== 'none' &&
      (extras || !extra) &&
      !(isViewed && kind === 'password') &&
      !(readOnly && (creating || from || (path === 'id' && !shownOnEdit)));
    const inputs = inputsOf(declared.fields).filter(isOffered);
    return tabsOf(
      locked ? inputs.map((field) => ({ ...field, readOnly: true })) : inputs,
      declared.tabs,
    ).filter(
      ({ name, fields }) =>
        creating || name === '' || !fields.every(({ createOnly }) => createOnly),
    );
  }, [declared, creating, extras, locked, isViewed]);

  async function send(body: Values) {
    const data = props.dataOf?.(body) ?? body;
    setConfirming(true);
    const isWanted = await confirm(data);
    setConfirming(false);
    if (!isWanted) return undefined;
    const { error } = await run(
      { resource, record, data },
      { ...later.call, reason: reason.value },
    );
    return error instanceof ApiError ? error.body.errors : undefined;
  }
  function save() {
    if (saving.current) return;
    saving.current = true;
    void state.submit(send).finally(() => (saving.current = false));
  }

  return (
    <>
      <FormFrame
        title={props.title}
        subtitle={props.subtitle}
        width={tabs.length > MANY_TABS ? 1040 : 800}
        note={locked ? inOwnWords(locked) : lacking || copyNote}
        reason={locked ? undefined : reason}
        later={locked ? undefined : later}
        readOnly={isViewed}
        canSave={!locked && !lacking && ready}
        busy={busy || confirming}
        isDirty={state.isDirty}
        onSave={save}
        onClose={onClose}
      >
        {conflict.notice}
        <FormProvider {...form}>
          {/* Some inputs keep text of their own, so after a merge all start afresh. */}
          <FormBody
            key={merges}
            tabs={tabs}
            creating={creating}
            faulty={faulty}
            first={props.tab}
          />
        </FormProvider>
      </FormFrame>
      {latest && (
        <ConflictDialog
          conflict={conflict}
          sides={mapping?.sidesOf(state.typed(), latest) ?? state.sidesWith(latest)}
          onMerged={(merged) => {
            state.restart(valuesOf(latest), valuesOf(merged));
            setMerges(merges + 1);
          }}
        />
      )}
      {question}
    </>
  );
}

type OwnProps = FormProps & Partial<Pick<Props, 'form' | 'missing' | 'dataOf' | 'tab'>>;

/** Creates a record, or edits the one given. */
export default function RecordDialog({ record: opened, original, onClose, ...own }: OwnProps) {
  const translate = useTranslate();
  const { resource, slots } = useEntity();
  const validate = useValidator();
  const ready = slots.useReady?.();
  const conflict = useConflict(opened);
  const { record } = conflict;
  const subtitle = original
    ? translate('listTools.copyOf', { name: nameOf(resource, original) })
    : record && nameOf(resource, record);
  const { title, readOnly } = useFormMode(record);
  const isForAdmins = readOnly && resource.adminWrites;

  if (!validate) return null;
  return (
    <FormDialog
      title={title}
      subtitle={subtitle}
      form={resource}
      validate={validate}
      original={original}
      conflict={conflict}
      locked={isForAdmins ? translate('listTools.readOnly') : record && resource.locked(record)}
      ready={ready}
      onSaved={(data) => record && slots.onEdited?.(record, data)}
      onClose={onClose}
      {...own}
    />
  );
}
