import { sql } from 'kysely';
import { Type } from 'typebox';
import { CHAT_FLAGS, CHAT_PHRASES, FLAG_KINDS, FLAG_STATES } from '../../../domain/chat-flags/wire';
import type { Feature } from '../../context';
import { inPeriod, pageQueries, PAGING, PERIOD } from '../../http/queries';
import { inputOf } from '../../store/input';
import { pagedList } from '../../store/pages';
import { flagNewMessages } from './following';
import { matcherOf, phraseHooks } from './phrases';
import { flagsOf, FLAGS_TABLE, PAGE, presentFlags } from './store';

const { Optional } = Type;

const list = pageQueries('Chat', [PAGE])(
  `GET /${CHAT_FLAGS}`,
  "List players' flagged messages, newest first. With `state=open`, harm comes before the rest",
  {
    description:
      "A flag's `id` is its message's. It holds the player's id and the phrase, while their " +
      'name and words go when the message does.',
    input: inputOf({
      state: Optional(Type.Enum([...FLAG_STATES], { type: 'string' })),
      kind: Optional(Type.Enum([...FLAG_KINDS], { type: 'string' })),
      tableId: Optional(Type.Integer()),
      operatorId: Optional(Type.Integer()),
      playerId: Optional(Type.String()),
      ...PERIOD,
      ...PAGING,
    }),
    async answer(
      work,
      { state, kind, tableId, operatorId, playerId, startDate, endDate, ...paging },
    ) {
      let rows = flagsOf(work).where(inPeriod('raisedAt', { startDate, endDate }, Date.parse));
      for (const [name, value] of Object.entries({ state, kind, tableId, operatorId, playerId }))
        if ((value ?? null) !== null) rows = rows.where(sql.id(name), '=', value);
      const harmFirst = sql`case kind when 'harm' then 0 else 1 end`;
      const sorted = (state === 'open' ? rows.orderBy(harmFirst) : rows).orderBy('id', 'desc');
      return pagedList(sorted.selectAll(), paging, (page) => presentFlags(work, page));
    },
  },
);

const trial = pageQueries('Chat', [`/${CHAT_PHRASES}`])(
  `POST /${CHAT_PHRASES}/try`,
  'Say which flag a message would get. Nothing is stored',
  {
    description: 'It answers `match`, which is null or `{kind, phrase, phraseId}`.',
    input: inputOf({ message: Type.String({ maxLength: 4000 }) }),
    answer: async (work, { message }) => ({ match: (await matcherOf(work))(message) ?? null }),
  },
);

export default {
  tables: [FLAGS_TABLE],
  hooks: { [CHAT_PHRASES]: phraseHooks },
  routes: [list, trial],
  topics: { [CHAT_FLAGS]: { pages: [PAGE], scopedBy: ['table', 'operator'] } },
  job: (context) => ({ everyMs: 400, watches: true, run: () => flagNewMessages(context) }),
} satisfies Feature;
