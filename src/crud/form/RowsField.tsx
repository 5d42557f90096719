import Add from '@mui/icons-material/Add';
import Delete from '@mui/icons-material/DeleteOutlined';
import { Box, Button, FormHelperText, FormLabel } from '@mui/material';
import { useTranslate } from 'react-admin';
import { useFieldArray, useFormContext, useFormState } from 'react-hook-form';
import type { Field } from '../../../core/fields';
import { defaultsOf } from '../../../core/record';
import { IconAction } from '../../ui/IconAction';
import { useLabels } from '../useLabels';
import { FormField } from './FormField';
import { toFormValues } from './formValues';

/** An array of sections, one line each. */
export function RowsField({ field, creating }: { field: Field; creating: boolean }) {
  const translate = useTranslate();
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
      <FormLabel component="legend" sx={{ p: 0, mb: 1.5, fontSize: 13, fontWeight: 600 }}>
        {labels.field(field)}
      </FormLabel>
      {rows.map(({ rowKey }, index) => (
        <Box
          key={rowKey}
          sx={{
            display: 'flex',
            alignItems: 'flex-start',
            gap: 1.5,
            '& > div': { flex: 1, minWidth: 0 },
          }}
        >
          {children.map((child) => (
            <FormField
              key={child.name}
              field={child}
              name={`${path}.${index}.${child.name}`}
              creating={creating}
            />
          ))}
          <IconAction
            label={translate('crud.removeRow')}
            icon={Delete}
            disabled={locked}
            onClick={() => remove(index)}
            sx={{ mt: 0.5 }}
          />
        </Box>
      ))}
      <Button
        variant="outlined"
        size="small"
        startIcon={<Add />}
        disabled={locked}
        onClick={() => append(toFormValues(children, defaultsOf(children)))}
      >
        {translate('crud.addRow')}
      </Button>
      <FormHelperText error={Boolean(error?.message)}>
        {error?.message ?? field.schema.description ?? ' '}
      </FormHelperText>
    </Box>
  );
}
