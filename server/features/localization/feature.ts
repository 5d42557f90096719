import { contentFault } from '../../../domain/faults';
import { ENGLISH } from '../../../domain/localization/languages';
import type { Feature } from '../../context';
import { readingAs } from '../../http/guard';
import { Refusal } from '../../refusal';
import { rowsOf } from '../../store/query';
import { addExportRoute } from './exportRoute';
import { HELP_TEXT_PATH, helpFolderHooks, locateHelp, type HelpPlace } from './helpFolders';
import { languageHooks } from './languages';
import { routeOptions } from './records';
import { termHooks } from './terms';

export default {
  seed: {
    languages: [
      { name: 'English', code: ENGLISH },
      { name: 'Spanish', code: 'es' },
      { name: 'Japanese', code: 'ja' },
      { name: 'Russian', code: 'ru' },
    ],
  },
  hooks: { languages: languageHooks, terms: termHooks, 'help-folders': helpFolderHooks },
  routes(api, context) {
    addExportRoute(api, context);
    api.addContentTypeParser('text/markdown', { parseAs: 'string' }, (_, text, done) =>
      done(null, text),
    );

    api.get<{ Params: HelpPlace }>(
      HELP_TEXT_PATH,
      routeOptions('Read a help text'),
      async (request, reply) => {
        const { stored } = await locateHelp(readingAs(context, request), request.params);
        if (!stored) throw new Refusal(404, contentFault('helpText.missing'));
        return reply.type('text/markdown; charset=utf-8').send(stored.markdown);
      },
    );

    api.get('/localization/groups', routeOptions('Name the groups of terms'), async (request) => ({
      items: await rowsOf(readingAs(context, request), context.catalog.get('terms'))
        .select((eb) => [eb.fn.min('group').as('name'), eb.fn.countAll().as('terms')])
        .where('group_folded', 'is not', null)
        .groupBy('group_folded')
        .orderBy('group_folded')
        .execute(),
    }));
  },
} satisfies Feature;
