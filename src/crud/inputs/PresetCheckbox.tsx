import { withKeys, type Preset } from '../../../core/activeMod';
import { CheckboxInput } from './CheckboxInput';
import type { InputProps } from './InputProps';
import { useJsonField } from './useJsonField';

/** A checkbox with no value of its own: it stands for some keys of a JSON field. */
export function PresetCheckbox({ preset, ...props }: InputProps & { preset: Preset }) {
  const { settings, replace } = useJsonField(preset.target);
  return (
    <CheckboxInput
      {...props}
      disabled={!settings}
      value={settings && preset.isOn(settings)}
      onChange={(on) => settings && replace(withKeys(settings, preset.values, on === true))}
    />
  );
}
