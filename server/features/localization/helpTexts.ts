import type { FastifyInstance } from 'fastify';
import { HELP_PATH } from '../../../domain/localization/help';
import type { Context, Work } from '../../context';
import { handleWrite, versionOf, writeQuery } from '../../engine/handleWrite';
import { plan } from '../../engine/plan';
import { readingAs } from '../../http/guard';
import { Refusal } from '../../refusal';
import { findFolder } from './helpFolders';
import { having, languageOf, saving } from './records';
import { routeOptions } from './routeOptions';

interface Params {
  type: string;
  gameFolder: string;
  lang: string;
}

const PATH = `${HELP_PATH}/:type/:gameFolder/:lang.md`;

async function locate(work: Work, { type, gameFolder, lang }: Params) {
  const folder = await findFolder(work, type, gameFolder);
  if (!folder) throw new Refusal(404, `There is no folder ${type}/${gameFolder}`);
  const { id: languageId } = await languageOf(work, lang);
  const texts = await having(work, 'help-texts', 'folderId', [folder.id]);
  return {
    place: { folderId: folder.id, languageId },
    stored: texts.find((text) => text.languageId === languageId),
  };
}

export function addHelpTextRoutes(api: FastifyInstance, context: Context): void {
  api.addContentTypeParser('text/markdown', { parseAs: 'string' }, (_, text, done) =>
    done(null, text),
  );

  api.get<{ Params: Params }>(PATH, routeOptions('Read a help text'), async (request, reply) => {
    const { stored } = await locate(readingAs(context, request), request.params);
    if (!stored) throw new Refusal(404, 'File not found');
    return reply.type('text/markdown; charset=utf-8').send(stored.markdown);
  });

  const options = routeOptions('Save a help text; an empty one is removed', {
    description: 'If-Match takes the version that its folder lists, or "0" for a new text.',
    querystring: writeQuery.schema,
    consumes: ['text/markdown', 'text/plain'],
    body: { type: 'string' },
  });
  api.post<{ Params: Params }>(PATH, options, (request) => {
    const [markdown, version] = [request.body, versionOf(request)];
    if (typeof markdown !== 'string') {
      throw new Refusal(400, 'The body must be the text, as text/markdown or text/plain');
    }
    return handleWrite(context, request, {
      action: 'save',
      sent: markdown,
      async plan(work) {
        const { place, stored } = await locate(work, request.params);
        if (version !== undefined && version !== (stored?.version ?? 0)) {
          throw new Refusal(
            412,
            'The saved text is not the one that you started from. Copy yours, then press Show.',
          );
        }
        return plan(work, context.catalog.get('help-texts'), saving(stored, place, { markdown }));
      },
      answer: async (work) => ({
        version: (await locate(work, request.params)).stored?.version ?? 0,
      }),
    });
  });
}
