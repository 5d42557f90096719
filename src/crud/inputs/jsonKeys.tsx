import { Box } from '@mui/material';
import { useFormContext, useWatch } from 'react-hook-form';
import type { Field } from '../../../core/fields';
import { CheckboxInput } from '../../../core/fields/choice/view';
import { formatJson, objectIn } from '../../../core/json';
import { asText, pick, type Values } from '../../../core/values';
import { withKeys, type Preset } from '../../../domain/activeMod';
import type { InputProps } from './InputProps';
import { OptionSelect } from './OptionSelect';

/**
 * For controls that edit keys of another field's JSON text. While that text is not a JSON object,
 * `settings` is undefined: the control must be disabled, or it would overwrite the typing.
 */
function useJsonField(name: string) {
  const { setValue } = useFormContext();
  return {
    settings: objectIn(asText(useWatch({ name })).trim() || {}),
    replace: (settings: Values) => setValue(name, formatJson(settings), { shouldDirty: true }),
  };
}

interface Props {
  /** The JSON field, and the key in it. */
  field: Field;
  name: string;
  label: string;
  /** Values by their labels. Undefined takes the key out. */
  choices: ReadonlyMap<string, unknown>;
}

/** A select above a JSON editor that edits one of its keys. */
export function JsonKeySelect({ field, name, label, choices }: Props) {
  const { settings, replace } = useJsonField(field.path);
  const current = settings?.[name];
  const labels = [...choices.keys()];
  return (
    <Box sx={{ width: { sm: 'calc(50% - 10px)' }, mb: 2 }}>
      <OptionSelect
        field={field}
        label={label}
        options={labels.map((each) => ({ value: each, label: each }))}
        disabled={!settings}
        value={labels.find((each) => choices.get(each) === current) ?? asText(current)}
        onChange={(chosen) => {
          const value = choices.get(asText(chosen));
          if (settings) replace(withKeys(settings, { [name]: value }, value !== undefined));
        }}
      />
    </Box>
  );
}

const byForm = new WeakMap<object, Map<string, unknown>>();

/**
 * Keeps what a switch displaces, so that switching back restores it. It lasts as long as the form,
 * although an input goes with its tab. `name` tells the inputs of one form apart. Gives a function
 * that sets a value aside, and returns the one that was there.
 */
export function useSetAside<Value>(name: string) {
  const { control } = useFormContext();
  return (value: Value | undefined): Value | undefined => {
    const kept = byForm.get(control) ?? new Map<string, unknown>();
    const before = kept.get(name) as Value | undefined;
    byForm.set(control, kept.set(name, value));
    return before;
  };
}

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
