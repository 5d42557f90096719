import { Alert, Box, DialogContent, LinearProgress } from '@mui/material';
import { useState } from 'react';
import { useTranslate, type RaRecord } from 'react-admin';
import { TextInput } from '../../../core/fields/text/view';
import { asList, asText, isObject, type Values } from '../../../core/values';
import { useEntity } from '../../crud/entity';
import { ConflictDialog } from '../../crud/form/conflict/ConflictDialog';
import { useConflict, type Conflict } from '../../crud/form/conflict/useConflict';
import { FormFrame } from '../../crud/form/FormFrame';
import { useFormMode } from '../../crud/form/useFormMode';
import { useCount } from '../../ui/format';
import { Modal } from '../../ui/LargeDialog';
import { DefaultsState } from '../limits/editor/DefaultsState';
import { rowsOf, useTemplate } from '../limits/editor/queries';
import { chipsText, settingLabel } from '../limits/editor/settings/draft';
import { useRefusals } from '../limits/editor/useRefusals';
import { useBulkWrite } from '../limits/preview/useBulkWrite';
import { RowEditor } from './RowEditor';
import { RowList } from './RowList';
import { useTemplateRows, type Row, type TemplateRows } from './useTemplateRows';

/** A row is known by its table and currency, wherever it stands in the list. */
const byPlace = (template: Values): Values =>
  Object.fromEntries(
    (rowsOf(template) ?? []).map((row) => [`${asText(row.tableId)} ${asText(row.currency)}`, row]),
  );

/** Merges someone else's save into the template editor, row by row and amount by amount. */
function TemplateConflict(props: { conflict: Conflict; template: TemplateRows }) {
  const { conflict, template } = props;
  const translate = useTranslate();
  const { record, latest } = conflict;
  if (!record || !latest) return null;
  const original = byPlace(record);

  function labelOf([place = '', , ...inSettings]: string[]) {
    const row = `${translate('limitFields.table')} ${place}`;
    return [row, settingLabel(inSettings)].filter(Boolean).join(' › ');
  }
  function textOf([place = '', ...inRow]: string[], value: unknown) {
    if (inRow.length > 0) return chipsText(value);
    if (value === undefined) return translate('limitsTemplates.noRow');
    return translate(value === original[place] ? 'limitsTemplates.row' : 'limitsTemplates.newRow');
  }
  return (
    <ConflictDialog
      conflict={conflict}
      sides={{ original, theirs: byPlace(latest), mine: byPlace({ limits: template.toWire() }) }}
      rules={{ byPlace: true }}
      wording={{ labelOf, textOf }}
      onMerged={(merged) => template.restart(Object.values(merged).filter(isObject))}
    />
  );
}

interface FormProps {
  /** Missing when a template is made. */
  record?: RaRecord;
  initialName: string;
  limits: Values[];
  onClose: () => void;
}

function TemplateForm({ record: opened, initialName, limits, onClose }: FormProps) {
  const conflict = useConflict(opened);
  const { record, recover } = conflict;
  const [translate, counted] = [useTranslate(), useCount()];
  const { resource } = useEntity();
  const template = useTemplateRows(limits);
  const { body, refusals, refuse } = useRefusals();
  const [name, setName] = useState(initialName);
  const [nameError, setNameError] = useState<string>();
  const { rows, active } = template;
  const { title, readOnly } = useFormMode(record);
  const nameLabel = translate('limitFields.name');

  function pointAt(row: Row | undefined, aboutName: string | undefined) {
    if (row) template.choose(row);
    setNameError(aboutName);
    refuse();
  }
  const saving = useBulkWrite('saveRecord', {
    title: `${title} ${name}`,
    skipEmptyPreview: true,
    right: [resource.page, record ? 'edit' : 'create'],
    recover,
    onRefused: ({ body: { errors = {} } }) => pointAt(template.showErrors(errors), errors.name),
    onDone: onClose,
  });

  function submit() {
    const faulty = template.firstFaulty();
    const blank = name.trim() ? undefined : translate('validation.required', { field: nameLabel });
    if (faulty || blank) return pointAt(faulty, blank);
    const data = { ...(record ?? { name: name.trim() }), limits: template.toWire() };
    // A new template has no limits that follow it.
    void (record ? saving.start : saving.run)({ resource: resource.name, record, data });
  }

  return (
    <>
      <FormFrame
        title={title}
        width={1120}
        note={counted('limitsPreview.limits', rows.length)}
        reason={saving.reason}
        later={saving.later}
        saveLabel={translate('limitsTemplates.save')}
        readOnly={readOnly}
        canSave={!template.loading}
        busy={saving.busy}
        isDirty={() => name !== initialName || template.isDirty()}
        onSave={submit}
        onClose={onClose}
      >
        {conflict.notice}
        <DialogContent
          ref={body}
          dividers
          sx={{
            display: 'grid',
            gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: '300px minmax(0, 1fr)' },
            alignContent: 'start',
            gap: 3,
            pt: 3,
          }}
        >
          <Box>
            <TextInput
              required
              label={nameLabel}
              value={name}
              disabled={record !== undefined}
              error={nameError}
              hint=" "
              onChange={(typed) => {
                setName(asText(typed));
                setNameError(undefined);
              }}
            />
            <RowList template={template} refusals={refusals} />
          </Box>
          {active ? (
            <RowEditor template={template} row={active} refusals={refusals} />
          ) : (
            <DefaultsState hint={translate(readOnly ? 'crud.empty' : 'limitsTemplates.empty')} />
          )}
        </DialogContent>
      </FormFrame>
      {saving.preview}
      <TemplateConflict conflict={conflict} template={template} />
    </>
  );
}

interface Props {
  record?: RaRecord;
  /** Makes a new template with the record's limits. */
  copying?: boolean;
  onClose: () => void;
}

/** Undefined unless all rows are there: a list may leave them out, cut them, or give only ids. */
function allRowsOf(template: Values): Values[] | undefined {
  const rows = rowsOf(template) ?? (template.limitsCount === 0 ? [] : undefined);
  const count = Math.max(asList(template.limits).length, Number(template.limitsCount) || 0);
  return rows?.length === count ? rows : undefined;
}

/** Opens the form once the limits are known: saving without them would empty the template. */
export default function TemplateDialog({ record, copying, onClose }: Props) {
  const translate = useTranslate();
  const needsRows = record !== undefined && !allRowsOf(record);
  const loaded = useTemplate(needsRows ? record.id : undefined);
  const { data: whole = record, isFetching, error } = loaded;
  const limits = whole ? allRowsOf(whole) : [];
  const name = asText(whole?.name);

  if (!limits) {
    const failure = error?.message ?? translate('limitsTemplates.rowsWithheld');
    return (
      <Modal title={name} width={480} onClose={onClose}>
        {isFetching ? (
          <LinearProgress aria-label={translate('crud.loading')} />
        ) : (
          <Alert severity="error">{failure}</Alert>
        )}
      </Modal>
    );
  }
  return (
    <TemplateForm
      record={copying ? undefined : whole}
      initialName={copying ? translate('listTools.copyName', { name }) : name}
      limits={limits}
      onClose={onClose}
    />
  );
}
