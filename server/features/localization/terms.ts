import { sql } from 'kysely';
import { sortForm } from '../../../core/dictionary';
import { tidyKey } from '../../../core/keys';
import { asText, type Values } from '../../../core/values';
import { contentFault } from '../../../domain/faults';
import { ENGLISH } from '../../../domain/localization/languages';
import type { Change, Planning, ResourceHooks, Work } from '../../context';
import { createdBy, reserveIds } from '../../engine/ids';
import { creating, planChanges } from '../../engine/plan';
import { fieldError } from '../../refusal';
import { contains } from '../../store/filters';
import { all, having, languageOf, removing } from './records';

/** A `unique` field would take `ok` and `OK` for one key. */
async function refuseTakenKeys(work: Work, changes: Change[]) {
  const keys = changes.flatMap(({ before, after }) =>
    after && after.key !== before?.key ? asText(after.key) : [],
  );
  const wanted = new Set(keys);
  const alike = await having(work, 'terms', 'key_folded', keys.map(sortForm));
  const own = new Set(changes.map(({ before }) => before?.id));
  const taken = alike.find(({ id, key }) => wanted.has(tidyKey(key)) && !own.has(id));
  if (taken) throw fieldError({ key: contentFault('term.taken', { name: taken.key }) }, 409);
}

async function englishOfNewTerms(work: Planning, changes: Change[]) {
  const created = changes.flatMap(({ before, after, given }) =>
    after && !before && given.english ? { term: after, text: given.english } : [],
  );
  if (created.length === 0) return [];
  const { id: languageId } = await languageOf(work, ENGLISH);
  await reserveIds(work, [work.context.catalog.get('terms')], createdBy(changes));
  return created.map(({ term, text }) => creating({ termId: term.id, languageId, text }));
}

export const termHooks: ResourceHooks = {
  prepare: (term, before) =>
    typeof term.key === 'string' && term.key !== before?.key
      ? { ...term, key: tidyKey(term.key) }
      : term,

  async review(work, changes) {
    await refuseTakenKeys(work, changes);
    const removed = changes.flatMap(({ before, after }) => (after ? [] : [before?.id]));
    const intents = [
      ...(await having(work, 'translations', 'termId', removed)).map(removing),
      ...(await englishOfNewTerms(work, changes)),
    ];
    return planChanges(work, work.context.catalog.get('translations'), intents, changes);
  },

  async present(work, terms) {
    const codes = new Map((await all(work, 'languages')).map(({ id, code }) => [id, code]));
    const texts = new Map<unknown, Values>(terms.map(({ id }) => [id, {}]));
    for (const each of await having(work, 'translations', 'termId', [...texts.keys()])) {
      const code = codes.get(each.languageId);
      if (code) Object.assign(texts.get(each.termId) ?? {}, { [code]: each.text });
    }
    for (const term of terms) term.texts = texts.get(term.id);
  },

  filters: {
    search: (text) => sql`(${contains(sql`terms.key_folded`, text)} or terms.id in
      (select "termId" from translations where ${contains(sql`text_folded`, text)}))`,
    group: (name) => sql`terms.group_folded = ${sortForm(asText(name))}`,
    missing: (languageId) => sql`terms.id not in
      (select "termId" from translations where "languageId" = ${languageId})`,
  },
};
