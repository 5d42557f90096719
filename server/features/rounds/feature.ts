import type { Feature } from '../../context';
import { pageQueries } from '../../http/queries';
import { inputOf } from '../../store/input';
import { entriesOfRound, ROUND_PERIOD, roundOf } from './round';

const SUMMARY = "Give a round's entries by player, what stands out, and what went on at its table";

export default {
  routes: pageQueries('Logs', ['/logs'])('GET /rounds/:roundId', SUMMARY, {
    input: inputOf(ROUND_PERIOD),
    answer: async (work, query) =>
      roundOf(work, query.roundId, await entriesOfRound(work, query), 'view'),
  }),
} satisfies Feature;
