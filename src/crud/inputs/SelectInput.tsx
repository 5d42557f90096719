import { useOptions } from '../useOptions';
import type { InputProps } from './InputProps';
import { OptionSelect } from './OptionSelect';

/** A choice, a reference, or a list of either or of free values. */
export function SelectInput(props: InputProps) {
  const { options, isLoading, error } = useOptions(props.field);
  return <OptionSelect {...props} options={options} loading={isLoading} failure={error?.message} />;
}
