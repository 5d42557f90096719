import { sql } from 'kysely';
import { asText } from '../../../core/values';
import { compilePhrases, type Matcher, type Phrase } from '../../../domain/chat-flags/matcher';
import { readPhrase } from '../../../domain/chat-flags/phrase';
import { CHAT_PHRASES } from '../../../domain/chat-flags/wire';
import type { Context, ResourceHooks, Work } from '../../context';
import { forEachPaced, inTurns } from '../../pace';
import { fieldError } from '../../refusal';
import { readAll, rowsOf } from '../../store/query';

/** By kind, one phrase on each line. */
export type PhraseList = Record<Phrase['kind'], string>;

const LISTS = import.meta.glob<PhraseList>('./lists/*.ts', { import: 'default' });

/** The lists that an install begins with. */
export async function shippedPhrases() {
  const lists = Object.entries(LISTS).map(async ([file, load]) =>
    Object.entries(await load()).flatMap(([kind, lines]) =>
      (lines.match(/\S.*/g) ?? []).map((phrase) => ({
        phrase,
        kind: kind as Phrase['kind'],
        language: file.replace(/^.*\/|\.ts$/g, ''),
      })),
    ),
  );
  return (await Promise.all(lists)).flat();
}

export const phraseHooks: ResourceHooks = {
  async review(_, changes) {
    await forEachPaced(changes, ({ after }) => {
      const fault = after && readPhrase(asText(after.phrase)).fault;
      if (fault) throw fieldError({ phrase: fault });
    });
    return undefined;
  },
};

const compiled = new WeakMap<Context, { stamp: string; matcher: Matcher }>();

/** The lists as they stand. They are compiled again only after a change, on whichever instance. */
export async function matcherOf(work: Work): Promise<Matcher> {
  const sums = await rowsOf(work, work.context.catalog.get(CHAT_PHRASES))
    .select([sql`count(*)`.as('n'), sql`sum(id)`.as('ids'), sql`sum(id * version)`.as('edits')])
    .execute();
  const [stamp, known] = [JSON.stringify(sums), compiled.get(work.context)];
  if (known?.stamp === stamp) return known.matcher;
  const phrases = (await readAll(work, CHAT_PHRASES)) as unknown as Phrase[];
  const matcher = await inTurns(compilePhrases(phrases));
  compiled.set(work.context, { stamp, matcher });
  return matcher;
}
