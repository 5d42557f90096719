import { Alert, Box, Button, DialogContent } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import { useTranslate, type RaRecord } from 'react-admin';
import { sameValue } from '../../../../core/values';
import type { Slot } from '../../../../domain/limits/limit';
import { useCan } from '../../../api/authProvider';
import { EntityContext, entityOf } from '../../../crud/entity';
import { ConflictDialog } from '../../../crud/form/conflict/ConflictDialog';
import { useConflict, type Conflict } from '../../../crud/form/conflict/useConflict';
import { FormFrame } from '../../../crud/form/FormFrame';
import { useFormMode } from '../../../crud/form/useFormMode';
import { Inline } from '../../../ui/layout';
import { useLimitName } from '../options';
import { useBulkWrite } from '../preview/useBulkWrite';
import { ChoiceInputs } from './ChoiceInputs';
import { DefaultsState } from './DefaultsState';
import { chipsText, settingLabel } from './settings/draft';
import { SettingsEditor } from './settings/SettingsEditor';
import { useLimitForm, type LimitForm } from './useLimitForm';
import { useRefusals } from './useRefusals';

/** Merges someone else's save into the limit editor, amount by amount. */
function LimitConflict({ conflict, form }: { conflict: Conflict; form: LimitForm }) {
  const { record, latest } = conflict;
  if (!record || !latest) return null;
  const hasOwnAmounts = !sameValue(form.body.settings, record.settings);
  return (
    <ConflictDialog
      conflict={conflict}
      sides={{ original: record, theirs: latest, mine: form.body }}
      // A template that they chose would replace the amounts typed here.
      rules={{ byPlace: true, reliedOn: ([name]) => hasOwnAmounts && name === 'templateId' }}
      wording={{
        labelOf: ([, ...inSettings]) => settingLabel(inSettings),
        textOf: (_, value) => chipsText(value),
      }}
      onMerged={(merged) => form.restart(latest, merged)}
    />
  );
}

/** Says where the amounts come from, and asks before typed ones are replaced. */
function LimitNotices({ form }: { form: LimitForm }) {
  const translate = useTranslate();
  const { choices, newTemplate, fromTemplate, outdated, draft, setDraft } = form;
  const rows = newTemplate?.rows;

  if (fromTemplate) {
    return (
      <Alert severity="info">
        {translate('limitEditor.fromTemplate')}{' '}
        {rows && translate('limitEditor.templateSize', { smart_count: rows.length })}
      </Alert>
    );
  }
  if (choices.templateId !== undefined) {
    return (
      <Alert severity="info">
        <div>{translate('limitEditor.editedInTemplate')}</div>
        {newTemplate && !newTemplate.loading && !rows && translate('limitEditor.takesTemplate')}
      </Alert>
    );
  }
  return (
    outdated && (
      <Alert severity="warning">
        {translate('limitEditor.otherDefaults')}
        <Inline sx={{ mt: 1 }}>
          <Button size="small" variant="outlined" onClick={() => setDraft(undefined)}>
            {translate('limitEditor.loadDefaults')}
          </Button>
          <Button size="small" variant="outlined" onClick={() => setDraft(draft)}>
            {translate('limitEditor.keepAmounts')}
          </Button>
        </Inline>
      </Alert>
    )
  );
}

interface Props {
  /** Missing when a limit is made. */
  record?: RaRecord;
  /** What a new limit starts with. */
  initial?: Partial<Slot>;
  /** What a new limit starts as a copy of. */
  original?: RaRecord;
  onClose: () => void;
}

function Editor({ record: opened, initial, original, onClose }: Props) {
  const conflict = useConflict(opened);
  const { record } = conflict;
  const translate = useTranslate();
  const form = useLimitForm(record, initial, original);
  const name = useLimitName(record ?? original);
  const { body, refusals, refuse } = useRefusals();
  const { title, readOnly } = useFormMode(record);
  const queryClient = useQueryClient();
  const { start, run, busy, reason, later, preview } = useBulkWrite('saveRecord', {
    title: translate('limitsBulk.previewOf', { action: title }),
    recover: conflict.recover,
    right: ['/limits', record ? 'edit' : 'create'],
    onDone() {
      // Lists and selects are read again anyway, after the specified delay.
      void queryClient.invalidateQueries({
        queryKey: ['limits'],
        predicate: ({ queryKey }) => !['getList', 'options'].includes(String(queryKey[1])),
      });
      onClose();
    },
    onRefused(error) {
      form.setServerErrors(error.body.errors ?? {});
      refuse();
    },
  });
  // It would write amounts that the form does not show.
  const isBlind = form.fromTemplate || (form.newTemplate !== undefined && !form.newTemplate.rows);
  const previewsFirst = useCan('previews') && isBlind;
  const send = () => (isBlind ? start : run)({ resource: 'limits', record, data: form.body });

  const { draft, defaults, review, fromTemplate } = form;
  const hasDefaults = !defaults.isFetching && !defaults.error;
  const warnings = Object.keys(review.warnings).length;
  const note = warnings > 0 && (
    <Box sx={{ color: 'warning.main' }}>
      {translate('limitEditor.warnings', { smart_count: warnings })}
    </Box>
  );
  return (
    <>
      <FormFrame
        title={title}
        subtitle={original ? translate('listTools.copyOf', { name }) : name}
        width={880}
        note={previewsFirst ? translate('limitsBulk.previewFirst') : note}
        reason={reason}
        later={later}
        readOnly={readOnly}
        canSave={hasDefaults && !form.outdated && !form.newTemplate?.loading}
        busy={busy}
        isDirty={form.isDirty}
        onSave={() => (form.isValid ? void send() : refuse())}
        onClose={onClose}
      >
        {conflict.notice}
        <DialogContent ref={body} dividers sx={{ pt: 3, '& > * + *': { mt: 1 } }}>
          <ChoiceInputs
            form={form}
            editing={record !== undefined}
            errors={{ ...form.errors, ...(refusals > 0 && form.missing) }}
          />
          <LimitNotices form={form} />
          {!fromTemplate &&
            (draft === undefined || !hasDefaults ? (
              <DefaultsState query={defaults} hint={translate('limitEditor.chooseGameType')} />
            ) : (
              <SettingsEditor
                {...review}
                draft={draft}
                money={form.money}
                disabled={form.choices.templateId !== undefined}
                refusals={refusals}
                onChange={form.setDraft}
              />
            ))}
        </DialogContent>
      </FormFrame>
      {preview}
      <LimitConflict conflict={conflict} form={form} />
    </>
  );
}

const LIMITS = entityOf('limits');

/** Creates a limit, or edits the one given. Any page can open it. */
export default function LimitDialog(props: Props) {
  return (
    <EntityContext value={LIMITS}>
      <Editor {...props} />
    </EntityContext>
  );
}
