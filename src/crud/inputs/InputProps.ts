import type { Field } from '../../../core/fields';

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
  required?: boolean;
  disabled?: boolean;
  /** Selects show values in place of labels, for the debug tools. */
  rawValues?: boolean;
}

/** The part of a MUI text field that all inputs fill in alike. */
export const textFieldProps = ({
  label,
  error,
  hint,
  required,
  disabled,
}: Omit<InputProps, 'field' | 'value' | 'onChange'>) => ({
  label,
  required,
  disabled,
  error: error !== undefined,
  helperText: error ?? hint,
  fullWidth: true,
});
