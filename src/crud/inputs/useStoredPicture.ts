import { useFormContext, useWatch } from 'react-hook-form';
import { formatJson, tryParseJson } from '../../../core/json';
import { asText, isObject } from '../../../core/values';

/** The picture that an upload's `into` already names, inside a section or in a JSON field's text. */
export function useStoredPicture(into = '') {
  const { getValues, setValue } = useFormContext();
  const [holder = '', key = ''] = into.split('.');
  const settingsOf = (held: unknown) => {
    const result = typeof held === 'string' ? tryParseJson(held) : { value: held };
    return 'value' in result && isObject(result.value) ? result.value : {};
  };
  const path = useWatch({
    compute: (values: Record<string, unknown>) => asText(settingsOf(values[holder])[key]),
  });
  return {
    path,
    remove() {
      const held: unknown = getValues(holder);
      if (typeof held === 'string')
        setValue(holder, formatJson({ ...settingsOf(held), [key]: undefined }));
      else setValue(into, '');
    },
  };
}
