import type { FastifyInstance } from 'fastify';
import { FileError } from '../../../core/files/FileError';
import { readTranslations } from '../../../core/localization/readTranslations';
import type { ImportReport } from '../../../core/localization/wire';
import { MAX_IMPORT_BYTES } from '../../../core/wire';
import { readingAs } from '../../auth/guard';
import type { Context } from '../../context';
import { readBody } from '../../http/body';
import { fieldError } from '../../http/errors';
import { blobOf } from '../../outbound/fileStorage';
import { handleWrite, writeQuery } from '../../write/handleWrite';
import { planImport } from './planImport';
import { languageOf } from './records';
import { routeOptions } from './routeOptions';

export function addImportRoute(api: FastifyInstance, context: Context): void {
  api.post<{ Params: { code: string } }>(
    '/localization/import/:code',
    routeOptions("Import one language's JSON or CSV file, all of it or nothing", {
      querystring: writeQuery.schema,
      consumes: ['multipart/form-data'],
      body: { type: 'object', properties: { file: { type: 'string', format: 'binary' } } },
    }),
    async (request) => {
      const { files } = await readBody(request, {
        takesFile: (part) => part === 'file',
        maxFileBytes: MAX_IMPORT_BYTES,
      });
      const [file, another] = files;
      if (!file || another) throw fieldError({ file: 'Send one file, in the part named "file"' });
      const { code } = await languageOf(readingAs(context, request), request.params.code);

      try {
        const entries = readTranslations(file.bytes, code);
        let report: ImportReport | undefined;
        const answer = await handleWrite(context, request, {
          action: 'import',
          sent: blobOf(file.bytes),
          async plan(work) {
            const planned = await planImport(work, await languageOf(work, code), entries);
            report = planned.report;
            return planned.changes;
          },
          answer: () => ({ report }),
        });
        // A dry run answers with the plan alone.
        return { report, ...(answer as object) };
      } catch (error) {
        throw error instanceof FileError ? fieldError({ file: error.message }) : error;
      }
    },
  );
}
