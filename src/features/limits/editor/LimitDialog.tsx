import { Box, DialogContent } from '@mui/material';
import { useState } from 'react';
import { useTranslate, type RaRecord } from 'react-admin';
import type { Slot } from '../../../../core/limits/limit';
import { EntityContext } from '../../../crud/entity';
import { entityOf } from '../../../crud/entityOf';
import { FormFrame } from '../../../crud/form/FormFrame';
import { useLabels } from '../../../crud/useLabels';
import { useLimitName } from '../list/useLimitName';
import { ChoiceInputs } from './ChoiceInputs';
import { DefaultsState } from './DefaultsState';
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
  onClose: () => void;
}

function Editor({ record, initial, onClose }: Props) {
  const translate = useTranslate();
  const { noun } = useLabels();
  const form = useLimitForm(record, initial);
  const { body, refusals, refuse } = useRefusals();
  const title = translate(record ? 'crud.editTitle' : 'crud.createTitle', { noun });
  const { send, previewsFirst, busy, preview } = useSaveLimit({
    record,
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
        subtitle={useLimitName(record)}
        width={880}
        note={previewsFirst ? translate('limitsBulk.previewFirst') : note}
        canSave={
          !defaults.isFetching && !defaults.error && !form.outdated && !form.newTemplate?.loading
        }
        busy={busy}
        isDirty={form.isDirty}
        onSave={() => (form.isValid ? void send() : refuse())}
        onClose={onClose}
      >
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
    </>
  );
}

/** Creates a limit, or edits the one given. Any page can open it. */
export default function LimitDialog({ record, ...props }: Props) {
  // Read once: a record that loads again must not change the version that was edited.
  const [opened] = useState(() => ({ entity: entityOf('limits'), record }));
  return (
    <EntityContext value={opened.entity}>
      <Editor {...props} record={opened.record} />
    </EntityContext>
  );
}
