import { Box } from '@mui/material';
import { withKeys } from '../../../domain/activeMod';
import type { Field } from '../../../core/fields';
import { asText } from '../../../core/values';
import { OptionSelect } from './OptionSelect';
import { useJsonField } from './useJsonField';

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
