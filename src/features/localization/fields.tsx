import { TextInput } from '../../../core/fields/text/view';
import { asText } from '../../../core/values';
import { LANGUAGE_CODE } from '../../../domain/localization/wire';
import { useCan } from '../../api/authProvider';
import { OptionSelect } from '../../crud/inputs/OptionSelect';
import { useLanguages } from './lists';
import { useTexts } from './useTexts';

/** A select, or a typed code where the back end has no call that lists its languages. */
export function LanguageField(props: { code: string; onChange: (code: string) => void }) {
  const { code, onChange } = props;
  const text = useTexts();
  const options = useLanguages().items.map((each) => ({ value: each.code, label: each.name }));
  const input = { value: code, onChange: (value: unknown) => onChange(asText(value).trim()) };
  const error = code.length > 1 && !LANGUAGE_CODE.test(code) ? text('badCode') : undefined;
  return useCan('getLanguages') ? (
    <OptionSelect {...input} label={text('language')} options={options} clearable={false} />
  ) : (
    <TextInput {...input} label={text('languageCode')} error={error} />
  );
}
