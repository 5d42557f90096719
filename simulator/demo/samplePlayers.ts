import type { SampleTools } from './sampleGrants';
import { SAMPLE_ROUNDS } from './sampleRounds';

/** One player on hold, and one who is erased. */
export async function makeSamplePlayers(api: SampleTools['api']): Promise<void> {
  await api(
    '/players/2/100233/hold',
    {},
    { reason: `Disputes the round ${SAMPLE_ROUNDS.canceled}` },
  );
  await api(
    '/players/1/blocked-204/erase',
    {},
    { reason: 'Asked for by the operator, ticket 4411' },
  );
}
