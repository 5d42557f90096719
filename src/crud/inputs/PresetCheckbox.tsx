import { hasPreset, withPreset } from '../../../core/activeMod';
import type { Values } from '../../../core/values';
import { CheckboxInput } from './CheckboxInput';
import type { InputProps } from './InputProps';
import { useJsonField } from './useJsonField';

interface Props extends InputProps {
  /** The JSON field that holds the preset's keys. */
  target: string;
  preset: Values;
}

/** A checkbox with no value of its own: it stands for some keys of a JSON field. */
export function PresetCheckbox({ target, preset, ...props }: Props) {
  const { settings, replace } = useJsonField(target);
  return (
    <CheckboxInput
      {...props}
      disabled={!settings}
      value={settings && hasPreset(settings, preset)}
      onChange={(on) => settings && replace(withPreset(settings, preset, on === true))}
    />
  );
}
