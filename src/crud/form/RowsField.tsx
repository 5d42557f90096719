import { Box, FormHelperText, Typography } from '@mui/material';
import { useFieldArray, useFormContext, useFormState } from 'react-hook-form';
import type { Field } from '../../../core/fields';
import { defaultsOf } from '../../../core/record';
import { inOwnWords } from '../../i18n/language';
import { useLabels } from '../useLabels';
import { FormField } from './FormField';
import { AddRowButton, FormRow } from './FormRow';
import { toFormValues } from './formValues';

/** An array of sections, one line each. */
export function RowsField({ field, creating }: { field: Field; creating: boolean }) {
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
