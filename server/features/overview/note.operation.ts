import { Type } from 'typebox';
import { MAX_NOTE_LENGTH, NOTES } from '../../../domain/handover';
import { defineOperation } from '../../engine/operation';
import { Refusal } from '../../refusal';
import { defineInput } from '../../store/input';
import { handoverFault } from './faults';
import { boardOf, notesIn, presentNote, withNotes } from './notes';

export default defineOperation({
  name: `${NOTES}.create`,
  action: 'create',
  http: `POST /${NOTES}`,
  access: { pages: ['/overview'] },
  describe: { tags: ['Overview'], summary: 'Write a handover note. Earlier ones are kept' },
  input: defineInput({
    schema: Type.Object({
      text: Type.String({ maxLength: MAX_NOTE_LENGTH }),
      replaces: Type.Optional(
        Type.Integer({
          minimum: 0,
          description: 'The id of the note that you last read, or 0. A newer one gives a 409.',
        }),
      ),
    }),
    fields: { text: { editor: 'multiline' } },
    closed: true,
  }),
  neverHeld: true,
  onlyNow: true,
  async plan({ db, actor, now }, { text, replaces }) {
    const board = boardOf(actor);
    const newest = notesIn(db).select(['id', 'author']).orderBy('id', 'desc').limit(1);
    const latest = await newest.where('board', '=', board.board).executeTakeFirst();
    if (latest && (replaces ?? latest.id) !== latest.id)
      throw new Refusal(409, handoverFault('handover.newer', { user: latest.author }));
    const id = ((await newest.executeTakeFirst())?.id ?? 0) + 1;
    const row = { id, ...board, text, author: actor.username, writtenAt: now };
    const note = presentNote(row);
    return {
      event: {
        resource: NOTES,
        key: `${id}`,
        details: { text, tableIds: note.tableIds ?? undefined },
      },
      write: (work) => withNotes(work.db).insertInto('handover_notes').values(row).execute(),
      answer: () => note,
    };
  },
});
