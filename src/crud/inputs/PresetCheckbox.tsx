import { withKeys, type Preset } from '../../../domain/activeMod';
import { pick, type Values } from '../../../core/values';
import { CheckboxInput } from './CheckboxInput';
import type { InputProps } from './InputProps';
import { useJsonField } from './useJsonField';
import { useSetAside } from './useSetAside';

/** A checkbox with no value of its own: it stands for some keys of a JSON field. */
export function PresetCheckbox({ preset, ...props }: InputProps & { preset: Preset }) {
  const { settings, replace } = useJsonField(preset.target);
  const swap = useSetAside<Values>(props.field.path);

  function change(on: boolean) {
    if (!settings) return;
    const earlier = swap(pick(settings, Object.keys(preset.values)));
    // Typing in the JSON can switch the box too, and then what was set aside is of the wrong state.
    const fits = earlier && preset.isOn(earlier) === on;
    const wanted = fits ? earlier : on ? preset.values : {};
    replace({ ...withKeys(settings, preset.values, false), ...wanted });
  }
  return (
    <CheckboxInput
      {...props}
      disabled={!settings}
      value={settings && preset.isOn(settings)}
      onChange={(on) => change(on === true)}
    />
  );
}
