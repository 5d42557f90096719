import { useState } from 'react';
import { useTranslate, type RaRecord } from 'react-admin';
import { FormProvider } from 'react-hook-form';
import type { Action } from '../../../core/resource';
import type { Validator } from '../../../core/validate';
import { useCan } from '../../api/authProvider';
import type { InputOf } from '../../api/dataProvider';
import { useOperation } from '../../api/useOperation';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { nameOf, useEntity } from '../entity';
import { FormBody, inputsOf, tabsOf } from './FormBody';
import { FormFrame } from './FormFrame';
import { useRecordForm, useValidator } from './useRecordForm';
import { PreviewDialog } from '../preview/PreviewDialog';
import { usePreview } from '../preview/usePreview';
import { useDialog } from '../useDialog';
import { useLabels } from '../useLabels';

interface Props {
  action: Action;
  record?: RaRecord;
  /** Without what the form asks. */
  call: InputOf<'runAction'>;
  label: string;
  success?: string;
}

function useWords({ action: { name, hint, confirm }, record, label }: Props) {
  const { resource } = useEntity();
  const { own } = useLabels();
  const subject = record && nameOf(resource, record);
  return {
    title: subject ? `${label}: ${subject}` : label,
    question: confirm ? own(`actions.${name}.confirm`, confirm, { name: subject }) : label,
    hint: hint && own(`actions.${name}.hint`, hint),
  };
}

function Question(props: Props) {
  const { record, call, label, success } = props;
  const { slots } = useEntity();
  const { question, hint } = useWords(props);
  const { close } = useDialog();
  const { run, busy } = useOperation('runAction', { success, onSuccess: close });
  return (
    <ConfirmDialog
      open
      danger
      busy={busy}
      title={question}
      confirmLabel={label}
      onConfirm={() => void run(call)}
      onClose={close}
    >
      {hint}
      {record && slots.actionNote && <slots.actionNote record={record} />}
    </ConfirmDialog>
  );
}

function Previewed(props: Props) {
  const { title, hint } = useWords(props);
  const { close } = useDialog();
  const flow = usePreview('runAction', {
    success: props.success,
    onSuccess: close,
    inDialog: true,
    first: props.call,
  });
  return (
    <PreviewDialog flow={flow} title={title} onClose={close}>
      {hint}
    </PreviewDialog>
  );
}

function ActionForm({ validate, ...props }: Props & { validate: Validator }) {
  const { action, call, label, success } = props;
  const translate = useTranslate();
  const { title, hint } = useWords(props);
  const { close } = useDialog();
  const { form, isDirty, submit } = useRecordForm(action.form, validate);
  const [faulty, setFaulty] = useState<string[]>([]);
  const flow = usePreview('runAction', { success, onSuccess: close });
  async function save() {
    const problems = await submit((body) => {
      flow.start({ ...call, body: { ...body, ...call.body } });
      return Promise.resolve(undefined);
    });
    setFaulty(Object.keys(problems));
  }
  return (
    <>
      <FormFrame
        title={title}
        subtitle={hint}
        width={800}
        saveLabel={useCan('previews') ? translate('crud.preview') : label}
        canSave
        busy={flow.busy}
        isDirty={isDirty}
        onSave={() => void save()}
        onClose={close}
      >
        <FormProvider {...form}>
          <FormBody tabs={tabsOf(inputsOf(action.form.fields), [])} creating faulty={faulty} />
        </FormProvider>
      </FormFrame>
      {flow.plan && <PreviewDialog flow={flow} title={title} />}
    </>
  );
}

function LoadedForm(props: Props) {
  const validate = useValidator(props.action.name);
  return validate && <ActionForm {...props} validate={validate} />;
}

/** A declared action's form and preview, or its question. An existing back end has no previews. */
export default function ActionDialog(props: Props) {
  const previews = useCan('previews');
  if (props.action.input) return <LoadedForm {...props} />;
  return props.action.confirm || !previews ? <Question {...props} /> : <Previewed {...props} />;
}
