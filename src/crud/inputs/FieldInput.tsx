import { lazy } from 'react';
import { isCheckbox } from '../../../core/fields';
import { CheckboxInput } from './CheckboxInput';
import type { InputProps } from './InputProps';
import { SelectInput } from './SelectInput';
import { TextInput } from './TextInput';

const DateInput = lazy(() => import('./DateInput'));
const ImageInput = lazy(() => import('./ImageInput'));
const JsonInput = lazy(() => import('./JsonInput'));
const TreeInput = lazy(() => import('./TreeInput'));

/** The input for a field's kind. The heavy ones load on demand, so it needs a Suspense above. */
export function FieldInput(props: InputProps) {
  const { kind, editor, reference } = props.field;
  if (props.field.upload) return <ImageInput {...props} />;
  if (isCheckbox(props.field)) return <CheckboxInput {...props} />;
  if (kind === 'json') return <JsonInput {...props} />;
  if (editor === 'tree') return <TreeInput {...props} />;
  if (reference || kind === 'choice' || kind === 'list') return <SelectInput {...props} />;
  if (kind === 'date' || kind === 'datetime') return <DateInput {...props} />;
  return <TextInput {...props} />;
}
