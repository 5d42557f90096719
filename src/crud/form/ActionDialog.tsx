import { useTranslate, type RaRecord } from 'react-admin';
import { FormProvider } from 'react-hook-form';
import type { Action } from '../../../core/resource';
import type { Validator } from '../../../core/validate';
import type { Values } from '../../../core/values';
import { useCan } from '../../api/authProvider';
import type { InputOf } from '../../api/dataProvider';
import { useOperation } from '../../api/useOperation';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { nameOf, useEntity, useLabels } from '../entity';
import { PreviewDialog } from '../preview/PreviewDialog';
import { usePreview } from '../preview/usePreview';
import { FormBody, inputsOf, tabsOf } from './FormBody';
import { FormFrame } from './FormFrame';
import { useRecordForm, useValidator } from './useRecordForm';

interface Props {
  action: Action;
  record?: RaRecord;
  /** Without what the form asks. */
  call: InputOf<'runAction'>;
  label: string;
  hint?: string;
  success?: string;
  onClose: () => void;
}

type Titled = Props & { title: string };

function Question({ record, call, label, success, title, hint, onClose }: Titled) {
  const { slots } = useEntity();
  const { run, busy } = useOperation('runAction', { success, onDone: onClose });
  return (
    <ConfirmDialog
      open
      danger
      busy={busy}
      title={title}
      confirmLabel={label}
      onConfirm={() => void run(call)}
      onClose={onClose}
    >
      {hint}
      {record && slots.actionNote && <slots.actionNote record={record} />}
    </ConfirmDialog>
  );
}

function Previewed({ call: first, success, title, hint, onClose }: Titled) {
  const flow = usePreview('runAction', { success, onDone: onClose, inDialog: true, first });
  return (
    <PreviewDialog flow={flow} title={title} onClose={onClose}>
      {hint}
    </PreviewDialog>
  );
}

function ActionForm({ validate, ...props }: Titled & { validate: Validator }) {
  const { action, call, label, success, title, hint, onClose } = props;
  const translate = useTranslate();
  const { form, faulty, isDirty, submit } = useRecordForm(action.form, validate);
  const flow = usePreview('runAction', { success, onDone: onClose });
  const start = (body: Values) => flow.start({ ...call, body: { ...body, ...call.body } });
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
        onSave={() => void submit(start)}
        onClose={onClose}
      >
        <FormProvider {...form}>
          <FormBody tabs={tabsOf(inputsOf(action.form.fields), [])} creating faulty={faulty} />
        </FormProvider>
      </FormFrame>
      {flow.plan && <PreviewDialog flow={flow} title={title} />}
    </>
  );
}

function LoadedForm(props: Titled) {
  const validate = useValidator(props.action.name);
  return validate && <ActionForm {...props} validate={validate} />;
}

/** A declared action's form and preview, or its question. An existing back end has no previews. */
export default function ActionDialog(props: Props) {
  const { action, record, label } = props;
  const { resource } = useEntity();
  const { own } = useLabels();
  const previews = useCan('previews');
  const name = record && nameOf(resource, record);
  const title = name ? `${label}: ${name}` : label;
  if (action.input) return <LoadedForm {...props} title={title} />;
  if (previews && !action.confirm) return <Previewed {...props} title={title} />;
  const question =
    action.confirm && own(`actions.${action.name}.confirm`, action.confirm, { name });
  return <Question {...props} title={question || label} />;
}
