import type { Round } from '../../../domain/rounds/wire';
import type { Feature } from '../../context';
import { pageQueries } from '../../http/queries';
import { inputOf } from '../../store/input';
import { entriesOfRound, ROUND_PERIOD, roundOf } from './round';

const SUMMARY = "Give a round's entries by player, what stands out, and what went on at its table";

const unclosed = (value: object) => JSON.stringify(value).slice(0, -1);

/** The chat is encoded apart: one letter beyond Latin-1 makes a whole text several times slower to send. */
function bytesOf({ occurrences, ...round }: Round) {
  const texts = occurrences.flatMap(({ chat, ...rest }, at) => [
    at > 0 ? ',' : '',
    unclosed(rest),
    `,"chat":${JSON.stringify(chat)}}`,
  ]);
  return Buffer.concat(
    [`${unclosed(round)},"occurrences":[`, ...texts, ']}'].map((text) => Buffer.from(text)),
  );
}

export default {
  routes: pageQueries('Logs', ['/logs'])('GET /rounds/:roundId', SUMMARY, {
    description:
      'It answers `occurrences`, usually one. Each has `players`, with their `entries` and ' +
      '`findings`: `unanswered-debit`, `rollback`, `repeated`, or `possibly-repeated` if a ' +
      'call may only have been logged twice. `dealer`, `commands`, `chat` and `limits` each ' +
      'take the right to their own page, and have up to 500 `items`, `more`, and in ' +
      '`missing` why they lack something.',
    input: inputOf(ROUND_PERIOD),
    async answer(work, query, reply) {
      const round = await roundOf(work, query.roundId, await entriesOfRound(work, query), 'view');
      return reply.type('application/json; charset=utf-8').send(bytesOf(round));
    },
  }),
} satisfies Feature;
