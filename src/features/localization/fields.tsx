import { Autocomplete, TextField } from '@mui/material';
import { LANGUAGE_CODE } from '../../../domain/localization/languages';
import { useCan } from '../../api/authProvider';
import { useLanguages } from './lists';
import { useTexts } from './useTexts';

interface FieldProps {
  label: string;
  choices: [value: string, label: string][];
  value: string;
  onChange: (value: string) => void;
  /** What having no value means. With it, the choice can be cleared. */
  none?: string;
}

export function ChoiceField({ label, choices, value, onChange, none }: FieldProps) {
  const labels = new Map(value ? [[value, value], ...choices] : choices);
  return (
    <Autocomplete
      fullWidth
      autoHighlight
      disableClearable={!none}
      options={[...new Set([...choices.map(([each]) => each), ...labels.keys()])]}
      getOptionLabel={(option) => labels.get(option) ?? option}
      value={value || null}
      onChange={(_, chosen) => onChange(chosen ?? '')}
      renderInput={(params) => <TextField {...params} label={label} placeholder={none} />}
    />
  );
}

interface Props {
  code: string;
  onChange: (code: string) => void;
}

/** A select, or a typed code where the back end has no call that lists its languages. */
export function LanguageField({ code, onChange }: Props) {
  const text = useTexts();
  const { items } = useLanguages();
  const isBad = code.length > 1 && !LANGUAGE_CODE.test(code);
  return useCan('getLanguages') ? (
    <ChoiceField
      label={text('language')}
      choices={items.map((language) => [language.code, language.name])}
      value={code}
      onChange={onChange}
    />
  ) : (
    <TextField
      fullWidth
      label={text('languageCode')}
      value={code}
      onChange={(event) => onChange(event.target.value.trim())}
      error={isBad}
      helperText={isBad && text('badCode')}
    />
  );
}
