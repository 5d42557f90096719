import { Skeleton, Typography } from '@mui/material';
import { memo, Suspense } from 'react';
import { useTranslate } from 'react-admin';
import { useController } from 'react-hook-form';
import type { Field } from '../../../core/fields';
import type { Values } from '../../../core/values';
import { inOwnWords } from '../../i18n/language';
import { useEntity } from '../entity';
import { FieldInput } from '../../../core/fields/views';
import { useLabels } from '../useLabels';

interface Props {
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

/** Binds one input to the form. It alone is drawn again when its value changes. */
export const FormField = memo(function FormField({ field, name, creating }: Props) {
  const translate = useTranslate();
  const labels = useLabels();
  const { slots } = useEntity();
  const { field: control, fieldState } = useController<Values>({ name });
  const Input = slots.inputs?.[field.path] ?? FieldInput;
  const { description } = field.schema;
  const isPassword = field.kind === 'password';
  const hint = description
    ? labels.own(`hints.${field.path}`, description)
    : isPassword && !creating && translate('crud.keepPassword');

  const heading = field.heading && (
    <Typography component="h3" variant="subtitle2" sx={{ gridColumn: '1 / -1', mb: 0.5 }}>
      {labels.own(`headings.${field.path}`, field.heading)}
    </Typography>
  );

  return (
    <>
      {heading}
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
            onChange={control.onChange}
            error={inOwnWords(fieldState.error?.message)}
            // The blank keeps a line free, so that a message moves nothing.
            hint={hint || ' '}
            required={(field.required && !field.readOnly) || (isPassword && creating)}
            disabled={
              field.readOnly || (field.createOnly && (!creating || field.generate !== undefined))
            }
          />
        </Suspense>
      </div>
    </>
  );
});
