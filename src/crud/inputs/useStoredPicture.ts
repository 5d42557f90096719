import { useFormContext, useWatch } from 'react-hook-form';
import { formatJson, objectIn } from '../../../core/json';
import { asText } from '../../../core/values';

/** The picture that an upload's `into` already names, inside a section or in a JSON field's text. */
export function useStoredPicture(into = '') {
  const { getValues, setValue } = useFormContext();
  const [holder = '', key = ''] = into.split('.');
  const path = useWatch({
    compute: (values: Record<string, unknown>) => asText(objectIn(values[holder])?.[key]),
  });
  return {
    path,
    remove() {
      const held: unknown = getValues(holder);
      if (typeof held === 'string')
        setValue(holder, formatJson({ ...objectIn(held), [key]: undefined }));
      else setValue(into, '');
    },
  };
}
