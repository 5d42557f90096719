import type { FastifyInstance } from 'fastify';
import { readTranslations } from '../../../domain/localization/readTranslations';
import type { ImportReport } from '../../../domain/localization/wire';
import { readingAs } from '../../http/guard';
import type { Context } from '../../context';
import { readTextFile, withEncoding } from '../../http/textFile';
import { handleWrite, writeQuery } from '../../engine/handleWrite';
import { planImport } from './planImport';
import { languageOf } from './records';
import { routeOptions } from './routeOptions';

export function addImportRoute(api: FastifyInstance, context: Context): void {
  api.post<{ Params: { code: string } }>(
    '/localization/import/:code',
    routeOptions("Import one language's JSON or CSV file, all of it or nothing", {
      querystring: withEncoding(writeQuery.schema),
      consumes: ['multipart/form-data'],
      body: { type: 'object', properties: { file: { type: 'string', format: 'binary' } } },
    }),
    async (request) => {
      const { text } = await readTextFile(request);
      const { code } = await languageOf(readingAs(context, request), request.params.code);
      const entries = readTranslations(text, code);
      let report: ImportReport | undefined;
      const answer = await handleWrite(context, request, {
        action: 'import',
        sent: text,
        async plan(work) {
          const planned = await planImport(work, await languageOf(work, code), entries);
          report = planned.report;
          return planned.changes;
        },
        answer: () => ({ report }),
      });
      // A dry run answers with the plan alone.
      return { report, ...(answer as object) };
    },
  );
}
