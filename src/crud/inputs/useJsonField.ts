import { useFormContext, useWatch } from 'react-hook-form';
import { formatJson, tryParseJson } from '../../../core/json';
import { asText, isObject, type Values } from '../../../core/values';

/**
 * For controls that edit keys of another field's JSON text. While that text is not a JSON object,
 * `settings` is undefined: the control must be disabled, or it would overwrite the typing.
 */
export function useJsonField(name: string) {
  const { setValue } = useFormContext();
  const result = tryParseJson(asText(useWatch({ name })).trim() || '{}');
  return {
    settings: 'value' in result && isObject(result.value) ? result.value : undefined,
    replace: (settings: Values) => setValue(name, formatJson(settings), { shouldDirty: true }),
  };
}
