import { Type } from 'typebox';
import { PLAYER_READERS } from '../../../domain/players/pages';
import { ITEM_KINDS } from '../../../domain/players/story';
import type { Feature } from '../../context';
import { pageQueries, PAGING, readMoment } from '../../http/queries';
import { fieldError } from '../../refusal';
import { inputOf, OptionalText } from '../../store/input';
import { playerFault } from './faults';
import { placeOf } from './order';
import { search } from './search';
import { playerIn, readStory } from './story';

const { Optional } = Type;

const query = pageQueries('Players', PLAYER_READERS);

const storyRoute = query(
  'GET /players/:operatorId/:playerId',
  "Give a player's names, block and flags, and a part of their timeline",
  {
    description:
      '`leftOut` names the parts that your rights leave out. A player of whom you may read ' +
      'nothing is a 404. A log entry without `uid` is theirs if its `userKey` is their id, ' +
      'or came with their id within 1,000 entries.',
    input: inputOf({
      kind: Optional(Type.Enum([...ITEM_KINDS], { type: 'string' })),
      from: OptionalText('A day or a time, in UTC.'),
      to: OptionalText('It takes in all of that day or minute.'),
      cursor: Optional(
        Type.String({ maxLength: 2000, description: 'The `next` of the part before.' }),
      ),
      limit: PAGING.limit,
    }),
    answer(work, { kind, from, to, cursor, limit, ...address }) {
      const start = from ? readMoment('from', from) : undefined;
      const end = to ? readMoment('to', to, 'end') : undefined;
      if (start && end && end < start) throw fieldError({ to: playerFault('player.backwards') });
      const [kinds, before] = [kind ? [kind] : ITEM_KINDS, cursor ? placeOf(cursor) : undefined];
      return readStory(work, playerIn(work, address), { kinds, start, end, before, count: limit });
    },
  },
);

const searchRoute = query('GET /players', 'Find rounds by id, and players by id or name', {
  description:
    'It answers `rounds` and up to 20 `players`. It looks at up to 10,000 matching ' +
    'messages and 2,000 log entries, and for one or two letters only at the newest 10,000 ' +
    'messages.',
  input: inputOf({
    q: Type.String({ maxLength: 1000, description: 'A whole id, or a part of a name.' }),
  }),
  answer: (work, { q }) => search(work, q),
});

export default { routes: [storyRoute, searchRoute] } satisfies Feature;
