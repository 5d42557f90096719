import { _, Ajv, type Options } from 'ajv';
import addFormats from 'ajv-formats';

/** The one Ajv set-up: the server compiles with it at start, and the console's build does too. */
export function createAjv(options: Options = {}): Ajv {
  const ajv = new Ajv({ allErrors: true, strictTypes: false, ...options });
  addFormats(ajv);
  ajv.addVocabulary(['x-labels', 'x-message', 'x-amount']);
  // Ajv's own check divides in binary, and finds that 143.48 is no multiple of 0.01.
  ajv.removeKeyword('multipleOf').addKeyword({
    keyword: 'multipleOf',
    type: 'number',
    schemaType: 'number',
    error: { message: 'must be a multiple', params: ({ schemaCode }) => _`{limit: ${schemaCode}}` },
    code: (check) =>
      check.fail(_`Number((${check.data} / ${check.schemaCode}).toPrecision(15)) % 1 !== 0`),
  });
  return ajv;
}
