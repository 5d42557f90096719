import type { ComponentType } from 'react';
import type { Field } from '../../../core/fields';
import type { Edge } from '../../../core/moments';
import type { Values } from '../../../core/values';
import type { StoredSecret } from '../../ui/Secret';

/** What every input takes, in a form, in a filter or in a feature's slot. */
export interface InputProps {
  field: Field;
  label: string;
  /** As typed: numbers and JSON are text until the form is checked. */
  value: unknown;
  onChange: (value: unknown) => void;
  error?: string;
  /** Shown below while there is no error. */
  hint?: string;
  /** Shown after what is typed, such as an amount's currency. */
  unit?: string;
  required?: boolean;
  disabled?: boolean;
  /** The record has a secret here, which the form holds only as its stand-in. */
  stored?: StoredSecret;
  /** Selects show values in place of labels, for the debug tools. */
  rawValues?: boolean;
  /** A moment that bounds a filter's period. It takes in its whole minute, or without a time its day. */
  edge?: Edge;
}

/** The part of a MUI text field that all inputs fill in alike. */
export function textFieldProps(props: Omit<InputProps, 'field' | 'value' | 'onChange'>) {
  const { label, error, hint, required, disabled } = props;
  const helperText = error ?? hint;
  return { label, required, disabled, helperText, error: error !== undefined, fullWidth: true };
}

export interface CellProps {
  field: Field;
  value: unknown;
  /** The record that holds the value, where there is one. */
  record?: Values;
}

/** What the console knows of a kind of field. */
export interface View {
  Input: ComponentType<InputProps>;
  /** `Value` deals with blanks and secrets before it. */
  Cell: ComponentType<CellProps>;
}
