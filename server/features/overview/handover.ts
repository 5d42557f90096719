import { canOpen } from '../../../core/access';
import { NOTES, type Handover } from '../../../domain/handover';
import type { Work } from '../../context';
import { pageQueries, PAGING } from '../../http/queries';
import type { Topic } from '../../news';
import { inputOf } from '../../store/input';
import { countOf, pagedList } from '../../store/pages';
import { ACTIVE, TABLE_PAGES, visibleAlarms } from '../alarms/store';
import { idsMatching } from '../change-requests/routes';
import { openFlags, PAGE as FLAGS_PAGE } from '../chat-flags/store';
import { currentNotes, notesIn, presentNote, visibleBoards } from './notes';

async function stillOpen(work: Work): Promise<Handover['open']> {
  const alarms = await countOf(visibleAlarms(work).where('state', 'in', ACTIVE));
  // A 0 would be an all clear for a floor that they cannot see.
  const hasAlarms = alarms > 0 || TABLE_PAGES.some((page) => canOpen(work.actor, page));
  const flags = canOpen(work.actor, FLAGS_PAGE) ? await openFlags(work) : undefined;
  return {
    alarms: hasAlarms ? alarms : undefined,
    flags: flags && Object.values(flags).reduce((sum, count) => sum + count, 0),
    requests: (await idsMatching(work, { state: 'waiting' })).length,
  };
}

const query = pageQueries('Overview', ['/overview']);

export const handoverRoutes = [
  query('GET /overview/handover', 'Give the latest handover notes, and count what is still open', {
    description:
      "People with the same tables and operators share a note. Another group's latest note " +
      'comes for 24 hours, if you have all of its tables and operators.',
    answer: async (work): Promise<Handover> => ({
      ...(await currentNotes(work)),
      open: await stillOpen(work),
    }),
  }),
  query(`GET /${NOTES}`, 'List the handover notes that you may read, newest first', {
    input: inputOf(PAGING),
    async answer(work, paging) {
      const notes = notesIn(work.db).where('board', 'in', await visibleBoards(work));
      return pagedList(notes.selectAll().orderBy('id', 'desc'), paging, (page) =>
        page.map(presentNote),
      );
    },
  }),
];

export const NOTES_TOPIC: Topic<Work> = {
  pages: ['/overview'],
  async among(work, ids) {
    const notes = notesIn(work.db).where('board', 'in', await visibleBoards(work));
    const rows = await notes.select('id').where('id', 'in', ids.map(Number)).execute();
    return rows.map(({ id }) => id);
  },
};
