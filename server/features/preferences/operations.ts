import { Type } from 'typebox';
import { writeJson } from '../../../core/json';
import {
  listOfFilters,
  MOST_PREFERENCE_KB,
  MOST_PREFERENCES,
  withChange,
} from '../../../core/preferences';
import { asList } from '../../../core/values';
import { SERVER, type Context } from '../../context';
import { defineOperation } from '../../engine/operation';
import { Refusal } from '../../refusal';
import { closedInputOf } from '../../store/input';
import { preferenceFault } from './faults';
import { needFitFilter } from './filters';
import { PREFERENCES, preferencesOf, tables, writePreference } from './store';

export const TAG = 'Preferences';
export const [SAVE_PREFERENCE, FORGET] = ['preferences.save', 'preferences.forget'];

const MOST_BYTES = MOST_PREFERENCE_KB * 1000;

const Json = (description: string) => Type.Optional(Type.Unknown({ description }));

const bytesOf = (texts: string[]) => texts.reduce((sum, text) => sum + Buffer.byteLength(text), 0);

const save = defineOperation({
  name: SAVE_PREFERENCE,
  action: 'update',
  http: 'PUT /preferences',
  access: 'in-person',
  apart: PREFERENCES.name,
  neverHeld: true,
  describe: { tags: [TAG], summary: 'Change one of your preferences. It is not audited' },
  // It has the value as it was and as it is to be.
  bodyLimit: 3 * MOST_BYTES,
  input: closedInputOf({
    name: Type.String({ maxLength: 200 }),
    value: Json('Any JSON. Without it, the preference is removed.'),
    was: Json('What you last read. Entries and members that others have changed since then stay.'),
  }),
  async plan({ context, db, actor }, { name, was, value: wanted }) {
    const rows = await preferencesOf(db, actor.id).execute();
    const old = rows.find((row) => row.name === name)?.value;
    const stored: unknown = old && JSON.parse(old);
    const value = withChange(stored, { name, was, value: wanted }) ?? null;
    const text = value === null ? undefined : writeJson(value);

    const others = rows.filter((row) => row.name !== name).map((row) => row.value);
    if (text && (others.length >= MOST_PREFERENCES || bytesOf([...others, text]) > MOST_BYTES)) {
      const limits = { limit: MOST_PREFERENCES, size: MOST_PREFERENCE_KB };
      throw new Refusal(409, preferenceFault('preference.full', limits));
    }
    const list = listOfFilters(name);
    if (list) {
      // Only new ones, so that a field which has become a secret blocks no other filter.
      const known = new Set(asList(stored).map((each) => writeJson(each)));
      for (const filter of asList(value))
        if (!known.has(writeJson(filter))) needFitFilter(context.catalog, list, filter);
    }
    return {
      write: (work) => writePreference(work.db, { userId: Number(actor.id), name }, text),
      answer: () => ({ name, value }),
    };
  },
});

const forget = defineOperation<string, { userId: number }>({
  name: FORGET,
  action: 'remove',
  access: 'server',
  apart: PREFERENCES.name,
  plan: (_, { userId }) => ({
    write: ({ db }) => tables(db).deleteFrom('preferences').where('userId', '=', userId).execute(),
  }),
});

/** Removes the preferences of the users who are gone. */
export async function forgetRemoved(context: Context): Promise<void> {
  const db = tables(context.database.reader);
  const gone = db
    .selectFrom('preferences')
    .select('userId')
    .distinct()
    .where('userId', 'not in', db.selectFrom('users').select('id'));
  for (const user of await gone.execute()) await context.submit(SERVER, FORGET, user);
}

export default [save, forget];
