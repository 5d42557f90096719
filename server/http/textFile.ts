import { normalizeEncoding } from '@exodus/bytes/encoding.js';
import type { FastifyRequest } from 'fastify';
import { sentences } from '../../core/faults/fault';
import { decodeText, EncodingError } from '../../core/files/decodeText';
import type { JsonSchema } from '../../core/schema';
import { asText, type Values } from '../../core/values';
import { MAX_IMPORT_BYTES } from '../../core/wire';
import type { Preparing } from '../engine/operation';
import { serverFault } from '../faults';
import { fieldError } from '../refusal';
import { queryOf, readBody } from './body';

const EXAMPLES = 'such as windows-1251 or shift_jis';

function encodingOf(request: FastifyRequest): string | undefined {
  const label = asText(queryOf(request).input.encoding);
  if (label === '') return undefined;
  const encoding = normalizeEncoding(label);
  // The standard gives that name to the encodings that it will not decode.
  if (encoding && encoding !== 'replacement') return encoding;
  throw fieldError({ encoding: serverFault('request.badEncoding') });
}

/** An import's one file, and the other fields of its form. */
export interface SentFile {
  blob: string;
  encoding?: string;
  fields: Values;
}

/** What every operation has that takes one text file. `form` describes its other fields. */
export const takingTextFile = (tag: string, summary: string, form: JsonSchema = {}) => ({
  isLong: true as const,
  describe: {
    tags: [tag],
    summary,
    consumes: ['multipart/form-data'],
    querystring: {
      properties: {
        encoding: {
          type: 'string',
          description: `Of a file that is not UTF-8: a WHATWG label, ${EXAMPLES}.`,
        },
      },
    },
    body: {
      type: 'object',
      properties: { ...form.properties, file: { type: 'string', format: 'binary' } },
      required: [...(form.required ?? []), 'file'],
    },
  },
  async fromRequest(
    request: FastifyRequest,
    upload: (bytes: Uint8Array) => string,
  ): Promise<SentFile> {
    const encoding = encodingOf(request);
    const { input, files } = await readBody(request, {
      takesFile: (part) => part === 'file',
      maxFileBytes: MAX_IMPORT_BYTES,
    });
    const [file, another] = files;
    if (!file) throw fieldError({ file: serverFault('body.noFile') });
    if (another) throw fieldError({ file: serverFault('body.severalFiles') });
    return { blob: upload(file.bytes), encoding, fields: input };
  },
});

export async function textOfFile(read: Preparing, { blob, encoding }: SentFile): Promise<string> {
  try {
    return decodeText(await read.upload(blob, 'last use'), encoding);
  } catch (error) {
    if (!(error instanceof EncodingError)) throw error;
    const remedy = serverFault('request.needsEncoding');
    throw fieldError({ file: sentences([error.fault, remedy]) });
  }
}
