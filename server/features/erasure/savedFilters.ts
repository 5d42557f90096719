import { writeJson } from '../../../core/json';
import { isSavedFilter, listOfFilters } from '../../../core/preferences';
import { asList, asText } from '../../../core/values';
import type { Eraser } from '../../../domain/players/eraser';
import type { Db } from '../../db/database';
import { forEachPaced } from '../../pace';
import { termsOf } from '../preferences/filters';
import { preferencesOf, tables, writePreference } from '../preferences/store';

// A saved filter that asks for the player, or is named after them, goes whole: blanked, it would find nothing.

function isAbout({ playerId, hasName, tellsOf }: Eraser, filter: unknown): boolean {
  if (!isSavedFilter(filter)) return false;
  const asksForPlayer = ([name, value]: [string, unknown], text = asText(value)) =>
    /^(?:playerIds?|uid|userKey)$/.test(name)
      ? [text, ...text.split(',')].includes(playerId) || hasName(text)
      : (/^(?:playerName|message)$/.test(name) ? hasName : tellsOf)(text);
  return tellsOf(filter.name) || termsOf(filter.search).some((term) => asksForPlayer(term));
}

/** The ids of the shared ones. */
export async function sharesAbout(db: Db, eraser: Eraser): Promise<number[]> {
  const rows = tables(db).selectFrom('shared_filters').select(['id', 'name', 'search']);
  const ids: number[] = [];
  await forEachPaced(await rows.execute(), (row) => isAbout(eraser, row) && ids.push(row.id));
  return ids;
}

/** For each saved one, the preference that holds it. */
export async function savedAbout(db: Db, eraser: Eraser) {
  const users = tables(db).selectFrom('preferences').select('userId').distinct();
  const found: { userId: number; name: string }[] = [];
  for (const { userId } of await users.execute()) {
    await forEachPaced(await preferencesOf(db, userId).execute(), ({ name, value }) => {
      for (const filter of listOfFilters(name) ? asList(JSON.parse(value)) : [])
        if (isAbout(eraser, filter)) found.push({ userId, name });
    });
  }
  return found;
}

/** It reads the preference again, since its owner may have changed it. */
export async function removeSaved(db: Db, eraser: Eraser, key: { userId: number; name: string }) {
  const row = await preferencesOf(db, key.userId).where('name', '=', key.name).executeTakeFirst();
  if (!row) return;
  const kept = asList(JSON.parse(row.value)).filter((filter) => !isAbout(eraser, filter));
  await writePreference(db, key, writeJson(kept));
}
