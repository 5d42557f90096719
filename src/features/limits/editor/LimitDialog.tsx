import { Box, DialogContent } from '@mui/material';
import { useState } from 'react';
import { useTranslate, type RaRecord } from 'react-admin';
import type { Slot } from '../../../../domain/limits/limit';
import { EntityContext } from '../../../crud/entity';
import { entityOf } from '../../../crud/entityOf';
import { ConflictNotice } from '../../../crud/form/conflict/ConflictNotice';
import { useConflict } from '../../../crud/form/conflict/useConflict';
import { FormFrame } from '../../../crud/form/FormFrame';
import { useLabels } from '../../../crud/useLabels';
import { useLimitName } from '../list/useLimitName';
import { ChoiceInputs } from './ChoiceInputs';
import { DefaultsState } from './DefaultsState';
import { LimitConflict } from './LimitConflict';
import { LimitNotices } from './LimitNotices';
import { SettingsEditor } from './settings/SettingsEditor';
import { useLimitForm } from './useLimitForm';
import { useRefusals } from './useRefusals';
import { useSaveLimit } from './useSaveLimit';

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
  const { noun } = useLabels();
  const form = useLimitForm(record, initial, original);
  const name = useLimitName(record ?? original);
  const { body, refusals, refuse } = useRefusals();
  const title = translate(record ? 'crud.editTitle' : 'crud.createTitle', { noun });
  const { send, previewsFirst, busy, reason, preview } = useSaveLimit({
    conflict,
    form,
    title,
    onSaved: onClose,
    onRefused(error) {
      form.setServerErrors(error.body.errors ?? {});
      refuse();
    },
  });

  const { draft, defaults, review, fromTemplate } = form;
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
        canSave={
          !defaults.isFetching && !defaults.error && !form.outdated && !form.newTemplate?.loading
        }
        busy={busy}
        isDirty={form.isDirty}
        onSave={() => (form.isValid ? void send() : refuse())}
        onClose={onClose}
      >
        <ConflictNotice outcome={conflict.outcome} />
        <DialogContent ref={body} dividers sx={{ pt: 3, '& > * + *': { mt: 1 } }}>
          <ChoiceInputs
            form={form}
            editing={record !== undefined}
            errors={{ ...form.errors, ...(refusals > 0 && form.missing) }}
          />
          <LimitNotices form={form} />
          {!fromTemplate &&
            (draft === undefined || defaults.isFetching || defaults.error ? (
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

/** Creates a limit, or edits the one given. Any page can open it. */
export default function LimitDialog(props: Props) {
  const [entity] = useState(() => entityOf('limits'));
  return (
    <EntityContext value={entity}>
      <Editor {...props} />
    </EntityContext>
  );
}
