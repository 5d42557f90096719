import { Alert, DialogContent } from '@mui/material';
import { useEffect, useRef, useState } from 'react';
import { useTranslate } from 'react-admin';
import { FormProvider, useForm } from 'react-hook-form';
import { fullLabel } from '../../../core/sheets/headings';
import type { Problems, Values } from '../../../core/values';
import { useCan } from '../../api/authProvider';
import { allInOwnWords } from '../../i18n/language';
import { useCount } from '../../ui/format';
import { Muted } from '../../ui/layout';
import { useEntity, useLabels } from '../entity';
import { FOCUSABLE } from '../form/FormBody';
import { FormField, FormRow, RowsField } from '../form/FormField';
import { FormFrame } from '../form/FormFrame';
import { toFormValues } from '../form/formValues';
import { OptionSelect } from '../inputs/OptionSelect';
import { usePreview } from '../preview/usePreview';
import { BulkPreview, type BulkProps } from './BulkPreview';
import { editableFields, readSet } from './editable';

const COLUMN = { display: 'flex', flexDirection: 'column', gap: 1.5, pt: 3 };

/** Gives the ticked rows the same values in the fields that the user chooses. */
export default function EditDialog({ chosen, count, onClose, onDone }: BulkProps) {
  const [translate, labels] = [useTranslate(), useLabels()];
  const { resource, slots } = useEntity();
  const reveals = useCan('reveal', resource.name);
  const title = useCount()('selection.editTitle', count);
  const [offered] = useState(() =>
    editableFields(resource, reveals)
      .filter(({ path }) => !slots.notInBulk?.includes(path.split('.')[0] ?? ''))
      .map((field) => ({
        value: field.path,
        label: fullLabel(resource, field, labels),
        field: { ...field, heading: undefined, shownWhen: undefined },
      })),
  );
  const [paths, setPaths] = useState<unknown[]>([]);
  const picked = paths.flatMap((path) => offered.filter(({ value }) => value === path));
  const [defaultValues] = useState(() =>
    toFormValues(
      resource.fields.map((field) => ({ ...field, shownWhen: undefined })),
      {},
    ),
  );
  const form = useForm<Values>({ defaultValues });

  // The focus goes to the last field's input, or while there is none to the select.
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const inputIn = (place = '') =>
      panel.current?.querySelector<HTMLElement>(`${place} ${FOCUSABLE}`);
    (inputIn('section:last-of-type') ?? inputIn())?.focus();
  }, [paths]);

  function show(problems: Problems = {}) {
    for (const [path, message] of Object.entries(problems))
      form.setError(path, { type: 'check', message });
  }
  const flow = usePreview('editInBulk', {
    right: [resource.page, 'edit'],
    onRefused: ({ body }) => show(body.errors),
    onDone,
  });

  function preview() {
    const { values, faults } = readSet(
      picked.map(({ field }) => field),
      form.getValues(),
    );
    form.clearErrors();
    if (Object.keys(faults).length > 0) show(allInOwnWords(faults));
    else flow.start({ path: resource.wire.path, body: { ...chosen, set: values } });
  }

  return (
    <>
      <FormFrame
        title={title}
        width={640}
        note={picked[0] && translate('selection.emptyClears')}
        saveLabel={translate('crud.preview')}
        canSave={picked.length > 0}
        busy={flow.busy}
        isDirty={() => picked.length > 0}
        onSave={preview}
        onClose={onClose}
      >
        <DialogContent ref={panel} dividers sx={COLUMN}>
          <OptionSelect
            // A new one after each choice, so that it is empty again.
            key={paths.length}
            label={translate('selection.addField')}
            hint={translate('selection.othersStay')}
            options={offered.filter(({ value }) => !paths.includes(value))}
            value={null}
            onChange={(path) => path && setPaths([...paths, path])}
          />
          <FormProvider {...form}>
            {picked.map(({ field, value, label }) => (
              <section key={value} aria-label={label}>
                {label !== labels.field(field) && <Muted sx={{ mb: 1 }}>{label}</Muted>}
                {field.kind === 'json' && (
                  <Alert severity="info" sx={{ mb: 2 }}>
                    {translate('selection.replacedWhole')}
                  </Alert>
                )}
                <FormRow onRemove={() => setPaths(paths.filter((path) => path !== value))}>
                  {field.kind === 'rows' ? (
                    <div>
                      <RowsField field={field} creating />
                    </div>
                  ) : (
                    <FormField field={field} name={value} creating />
                  )}
                </FormRow>
              </section>
            ))}
          </FormProvider>
        </DialogContent>
      </FormFrame>
      {flow.plan && <BulkPreview flow={flow} title={title} />}
    </>
  );
}
