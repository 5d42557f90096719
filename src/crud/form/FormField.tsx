import Add from '@mui/icons-material/Add';
import Delete from '@mui/icons-material/DeleteOutlined';
import { Box, Button, FormHelperText, Skeleton, Typography } from '@mui/material';
import { memo, Suspense, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import {
  get,
  useController,
  useFieldArray,
  useFormContext,
  useFormState,
  useWatch,
} from 'react-hook-form';
import { HIDDEN } from '../../../core/audit/wire';
import type { Field } from '../../../core/fields';
import { FieldInput } from '../../../core/fields/views';
import { defaultsOf } from '../../../core/record';
import { needsRevealToSet } from '../../../core/secrets';
import { asText, type Values } from '../../../core/values';
import { useCan } from '../../api/authProvider';
import { inOwnWords } from '../../i18n/language';
import { IconAction } from '../../ui/IconAction';
import { useReadOnly } from '../../ui/readOnly';
import { useEntity, useLabels } from '../entity';
import { useStoredSecret } from '../useStoredSecret';
import { toFormValues } from './formValues';

interface FormFieldProps {
  field: Field;
  /** The path with row numbers. */
  name: string;
  creating: boolean;
}

const isWide = ({ kind, editor }: Field) =>
  kind === 'json' || kind === 'list' || editor !== undefined;

/** Room for an input that is still loading. */
const heightOf = ({ kind, editor }: Field) =>
  editor === 'tree' ? 396 : kind === 'json' ? 160 : 60;

const ignore = () => undefined;

/** Binds one input to the form. It alone is drawn again when its value changes. */
export const FormField = memo(function FormField({ field, name, creating }: FormFieldProps) {
  const translate = useTranslate();
  const labels = useLabels();
  const { slots, resource } = useEntity();
  const { field: control, fieldState, formState } = useController<Values>({ name });
  const currency: unknown = useWatch({ name: field.currency ?? name, exact: true });
  const opened = field.secret ? formState.defaultValues : undefined;
  const stored = useStoredSecret(opened?.[resource.key.name], name);
  const readOnly = useReadOnly();
  const isWithheld = !useCan('reveal', resource.name) && needsRevealToSet(field);
  const Input = slots.inputs?.[field.path] ?? FieldInput;
  const { description } = field.schema;
  const isPassword = field.kind === 'password';
  const hint = description
    ? labels.own(`hints.${field.path}`, description)
    : isPassword && !creating && translate('crud.keepPassword');

  return (
    <>
      {field.heading && (
        <Typography component="h3" variant="subtitle2" sx={{ gridColumn: '1 / -1', mb: 0.5 }}>
          {labels.own(`headings.${field.path}`, field.heading)}
        </Typography>
      )}
      <div
        data-field={name}
        data-hinted={hint ? '' : undefined}
        style={isWide(field) ? { gridColumn: '1 / -1' } : undefined}
      >
        <Suspense fallback={<Skeleton variant="rounded" height={heightOf(field)} />}>
          <Input
            field={field}
            label={labels.field(field)}
            value={control.value}
            unit={field.currency && asText(currency)}
            stored={opened && get(opened, name) === HIDDEN ? stored : undefined}
            // Also holds a feature's input that pays `disabled` no heed.
            onChange={readOnly ? ignore : control.onChange}
            error={inOwnWords(fieldState.error?.message)}
            // The blank keeps a line free, so that a message moves nothing.
            hint={hint || ' '}
            required={(field.required && !field.readOnly && !readOnly) || (isPassword && creating)}
            disabled={
              readOnly ||
              isWithheld ||
              field.readOnly ||
              (field.createOnly && (!creating || field.generate !== undefined))
            }
          />
        </Suspense>
      </div>
    </>
  );
});

interface Props {
  children: ReactNode;
  disabled?: boolean;
  onRemove: () => void;
}

const ROW = { display: 'flex', alignItems: 'start', gap: 1.5, '& > div': { flex: 1, minWidth: 0 } };

/** One line of inputs in a list that can grow. */
export function FormRow({ children, disabled, onRemove }: Props) {
  const translate = useTranslate();
  const readOnly = useReadOnly();
  return (
    <Box sx={ROW}>
      {children}
      {!readOnly && (
        <IconAction
          label={translate('crud.removeRow')}
          icon={Delete}
          disabled={disabled}
          onClick={onRemove}
          sx={{ mt: 0.5 }}
        />
      )}
    </Box>
  );
}

export function AddRowButton(props: { disabled?: boolean; onClick: () => void }) {
  const translate = useTranslate();
  if (useReadOnly()) return null;
  return (
    <Button variant="outlined" size="small" startIcon={<Add />} {...props}>
      {translate('crud.addRow')}
    </Button>
  );
}

/** An array of sections, one line each. */
export function RowsField({ field, creating }: Omit<FormFieldProps, 'name'>) {
  const labels = useLabels();
  const { getFieldState } = useFormContext();
  const { path, children } = field;
  const { fields: rows, append, remove } = useFieldArray({ name: path, keyName: 'rowKey' });
  const error = getFieldState(path, useFormState({ name: path })).error;
  const locked = field.readOnly || (field.createOnly && !creating);

  return (
    <Box
      component="fieldset"
      data-field={path}
      sx={{ gridColumn: '1 / -1', minWidth: 0, m: 0, p: 0, border: 0 }}
    >
      <Typography component="legend" variant="subtitle2" sx={{ p: 0, mb: 1.5 }}>
        {labels.field(field)}
      </Typography>
      {rows.map(({ rowKey }, index) => (
        <FormRow key={rowKey} disabled={locked} onRemove={() => remove(index)}>
          {children.map((child) => (
            <FormField
              key={child.name}
              field={child}
              name={`${path}.${index}.${child.name}`}
              creating={creating}
            />
          ))}
        </FormRow>
      ))}
      <AddRowButton
        disabled={locked}
        onClick={() => append(toFormValues(children, defaultsOf(children)))}
      />
      <FormHelperText error={Boolean(error?.message)}>
        {inOwnWords(error?.message ?? field.schema.description ?? ' ')}
      </FormHelperText>
    </Box>
  );
}
