import { normalizeEncoding } from '@exodus/bytes/encoding.js';
import type { FastifyRequest } from 'fastify';
import { sentences } from '../../core/faults/fault';
import { fileFault } from '../../core/faults/files';
import type { FileContent } from '../../core/files/csvLines';
import { EncodingError } from '../../core/files/decodeText';
import { readFile, SheetError, type FileChoices } from '../../core/files/readFile';
import type { JsonSchema } from '../../core/schema';
import type { Steps } from '../../core/steps';
import { asText, type Values } from '../../core/values';
import { MAX_IMPORT_BYTES } from '../../core/wire';
import type { Preparing } from '../engine/operation';
import { serverFault } from '../faults';
import { inTurns } from '../pace';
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
export interface SentFile extends FileChoices {
  blob: string;
  fields: Values;
}

/** What every operation has that takes one text file or workbook. `form` describes its other fields. */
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
        sheet: { type: 'string', description: 'The name of one, if a workbook has several.' },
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
    const { sheet: inForm, ...fields } = input;
    const sheet = asText(queryOf(request).input.sheet ?? inForm) || undefined;
    return { blob: upload(file.bytes), encoding, sheet, fields };
  },
});

/** Reads the file in turns. Where its bytes leave a choice open, the refusal says how to make it. */
export async function readSentFile<Content>(
  read: Preparing,
  sent: SentFile,
  reader: (bytes: Uint8Array, choices: FileChoices) => Steps<Content>,
): Promise<Content> {
  try {
    return await inTurns(reader(await read.upload(sent.blob, 'last use'), sent), read.progress);
  } catch (error) {
    if (!(error instanceof EncodingError || error instanceof SheetError)) throw error;
    const remedy =
      error instanceof SheetError
        ? fileFault('workbook.nameSheet')
        : serverFault('request.needsEncoding');
    throw fieldError({ file: sentences([error.fault, remedy]) });
  }
}

/** The file's text, or its sheet if it is a workbook. */
export const textOfFile = (read: Preparing, sent: SentFile): Promise<FileContent> =>
  readSentFile(read, sent, readFile);
