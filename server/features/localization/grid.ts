import type { FastifyInstance } from 'fastify';
import { Type } from 'typebox';
import type { Context } from '../../context';
import { handleWrite, writeQuery } from '../../engine/handleWrite';
import { plan } from '../../engine/plan';
import { readBody } from '../../http/body';
import { readingAs } from '../../http/guard';
import { keyOf, recordPath } from '../../http/resourceRoutes';
import { fieldError, Refusal } from '../../refusal';
import { defineInput } from '../../store/input';
import { getRecord, rowsOf } from '../../store/query';
import { having, languageOf, saving } from './records';
import { routeOptions } from './routeOptions';

const cell = defineInput({
  schema: Type.Object({
    text: Type.Optional(Type.String({ description: 'Blank removes the translation.' })),
    previous: Type.Optional(
      Type.String({ description: 'The text that it replaces, if any: 412 if there is another.' }),
    ),
  }),
  fields: {
    text: { verbatim: true, editor: 'multiline' },
    previous: { verbatim: true, editor: 'multiline' },
  },
});

export function addGridRoutes(api: FastifyInstance, context: Context): void {
  const terms = context.catalog.get('terms');

  api.get('/localization/groups', routeOptions('Name the groups of terms'), async (request) => {
    const groups = await rowsOf(readingAs(context, request), terms)
      .select((eb) => [eb.fn.min('group').as('name'), eb.fn.countAll().as('terms')])
      .where('group_folded', 'is not', null)
      .groupBy('group_folded')
      .orderBy('group_folded')
      .execute();
    return { items: groups };
  });

  api.put<{ Params: { code: string } }>(
    `${recordPath(terms)}/texts/:code`,
    routeOptions('Change one translation, and answer with its term', {
      body: cell.schema,
      querystring: writeQuery.schema,
    }),
    async (request) => {
      const termId = keyOf(terms, request);
      const body = await readBody(request);
      if (body.input.text === undefined) throw fieldError({ text: 'The Text field is required' });
      const { text = '', previous = '' } = cell.check(body);
      return handleWrite(context, request, {
        action: 'translate',
        sent: body.input,
        async plan(work) {
          await getRecord(work, terms, termId);
          const { id: languageId } = await languageOf(work, request.params.code);
          const cells = await having(work, 'translations', 'termId', [termId]);
          const stored = cells.find((each) => each.languageId === languageId);
          if (![previous, text].includes(stored?.text ?? '')) {
            throw new Refusal(412, 'Someone else changed this translation since you opened it');
          }
          const intents = saving(stored, { termId, languageId }, { text });
          return plan(work, context.catalog.get('translations'), intents);
        },
        answer: (work) => getRecord(work, terms, termId),
      });
    },
  );
}
