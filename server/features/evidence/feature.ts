import { Type } from 'typebox';
import { PART_PAGES } from '../../../domain/players/pages';
import type { Feature } from '../../context';
import { pageQueries } from '../../http/queries';
import { closedInputOf, OptionalText } from '../../store/input';
import { playerIn } from '../players/story';
import { ROUND_PERIOD } from '../rounds/round';
import { sendPack } from './pack';
import { playerPack } from './playerPack';
import { roundPack } from './roundPack';

const { Optional } = Type;

const internal = Optional(
  Type.Boolean({
    description: 'Adds what is written for staff alone: reasons, flags and their notes.',
  }),
);
const Time = (title: string) => Type.String({ title, description: 'A day or a time, in UTC.' });

// The inputs are closed: with a mistyped `playerId`, everyone would be in the pack.

const ofRound = pageQueries('Logs', [PART_PAGES.logs], ['export'])(
  'GET /rounds/:roundId/evidence',
  "Download a round's evidence pack, a zip whose SHA-256 goes into the audit",
  {
    description:
      'The header `X-Evidence-SHA256` has that hash. Each part takes the right to export ' +
      'its page, and has up to 5,000 items. Secrets read `[secret]`, and players who are ' +
      'left out read `[another player]`.',
    input: closedInputOf({
      operatorId: Optional(Type.Integer({ description: "Leaves out other operators' players." })),
      playerId: OptionalText('With `operatorId`, leaves out all other players.'),
      ...ROUND_PERIOD,
      internal,
    }),
    answer: (work, query, reply) => sendPack(work, reply, () => roundPack(work, query), query),
  },
);

const ofPlayer = pageQueries('Players', Object.values(PART_PAGES), ['export'])(
  'GET /players/:operatorId/:playerId/evidence',
  "Download a player's evidence pack for a period, a zip whose SHA-256 goes into the audit",
  {
    description:
      'It holds their log entries, findings, messages and grants, for at most 92 days, ' +
      '5,000 items and 20 MB. The header `X-Evidence-SHA256` has the hash.',
    input: closedInputOf({ startDate: Time('Start Date'), endDate: Time('End Date'), internal }),
    answer(work, { operatorId, playerId, ...query }, reply) {
      const player = playerIn(work, { operatorId, playerId });
      return sendPack(work, reply, () => playerPack(work, player, query), { ...player, ...query });
    },
  },
);

export default { routes: [ofRound, ofPlayer] } satisfies Feature;
