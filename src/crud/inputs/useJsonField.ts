import { useFormContext, useWatch } from 'react-hook-form';
import { formatJson, objectIn } from '../../../core/json';
import { asText, type Values } from '../../../core/values';

/**
 * For controls that edit keys of another field's JSON text. While that text is not a JSON object,
 * `settings` is undefined: the control must be disabled, or it would overwrite the typing.
 */
export function useJsonField(name: string) {
  const { setValue } = useFormContext();
  return {
    settings: objectIn(asText(useWatch({ name })).trim() || {}),
    replace: (settings: Values) => setValue(name, formatJson(settings), { shouldDirty: true }),
  };
}
