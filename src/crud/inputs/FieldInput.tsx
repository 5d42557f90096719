import { lazy } from 'react';
import { CheckboxInput } from './CheckboxInput';
import type { InputProps } from './InputProps';
import { SelectInput } from './SelectInput';
import { TextInput } from './TextInput';

const DateInput = lazy(() => import('./DateInput'));
const JsonInput = lazy(() => import('./JsonInput'));
const TreeInput = lazy(() => import('./TreeInput'));

/** The input for a field's kind. The heavy ones load on demand, so it needs a Suspense above. */
export function FieldInput(props: InputProps) {
  const { kind, editor, reference } = props.field;
  if (editor === 'tree') return <TreeInput {...props} />;
  if (reference || kind === 'choice' || kind === 'list') return <SelectInput {...props} />;
  if (kind === 'boolean') return <CheckboxInput {...props} />;
  if (kind === 'json') return <JsonInput {...props} />;
  if (kind === 'date' || kind === 'datetime') return <DateInput {...props} />;
  return <TextInput {...props} />;
}
