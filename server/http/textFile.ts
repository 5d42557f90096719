import { normalizeEncoding } from '@exodus/bytes/encoding.js';
import type { FastifyRequest } from 'fastify';
import { decodeText, EncodingError } from '../../core/files/decodeText';
import type { JsonSchema } from '../../core/schema';
import { asText } from '../../core/values';
import { MAX_IMPORT_BYTES } from '../../core/wire';
import { fieldError } from '../refusal';
import { queryOf, readBody } from './body';

const EXAMPLES = 'such as windows-1251 or shift_jis';

/** The query of a route that calls `readTextFile`. */
export const withEncoding = (query: JsonSchema): JsonSchema => ({
  ...query,
  properties: {
    ...query.properties,
    encoding: {
      type: 'string',
      description: `Of a file that is not UTF-8: a WHATWG label, ${EXAMPLES}.`,
    },
  },
});

function encodingOf(request: FastifyRequest): string | undefined {
  const label = asText(queryOf(request).input.encoding);
  if (label === '') return undefined;
  const encoding = normalizeEncoding(label);
  // The standard gives that name to the encodings that it will not decode.
  if (encoding && encoding !== 'replacement') return encoding;
  throw fieldError({ encoding: `encoding must be a WHATWG label, ${EXAMPLES}` });
}

/** An import's one file as text, and the other fields of its form. */
export async function readTextFile(request: FastifyRequest) {
  const encoding = encodingOf(request);
  const { input, files } = await readBody(request, {
    takesFile: (part) => part === 'file',
    maxFileBytes: MAX_IMPORT_BYTES,
  });
  const [file, another] = files;
  if (!file) throw fieldError({ file: 'Please select file' });
  if (another) throw fieldError({ file: 'Send one file at a time' });
  try {
    return { input, text: decodeText(file.bytes, encoding) };
  } catch (error) {
    if (!(error instanceof EncodingError)) throw error;
    const remedy = `Name its encoding with ?encoding=, a WHATWG label ${EXAMPLES}`;
    throw fieldError({ file: `${error.message}. ${remedy}` });
  }
}
