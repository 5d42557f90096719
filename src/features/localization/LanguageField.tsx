import { TextField } from '@mui/material';
import { LANGUAGE_CODE } from '../../../domain/localization/languages';
import { useCapability } from '../../api/capabilities';
import { ChoiceField } from './ChoiceField';
import { useLanguages } from './useItems';
import { useTexts } from './useTexts';

interface Props {
  code: string;
  onChange: (code: string) => void;
}

/** A select, or a typed code where the back end has no call that lists its languages. */
export function LanguageField({ code, onChange }: Props) {
  const text = useTexts();
  const { items } = useLanguages();
  const isBad = code.length > 1 && !LANGUAGE_CODE.test(code);
  return useCapability('translations') ? (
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
