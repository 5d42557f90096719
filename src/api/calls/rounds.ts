import { HASH_HEADER, type PackChoices } from '../../../domain/evidence/wire';
import { roundPath } from '../../../domain/players/wire';
import type { Round, RoundQuery } from '../../../domain/rounds/wire';
import { download, request, type Call } from '../http';

export const bundled = {
  getRound: ({ roundId, ...query }: RoundQuery, call: Call) =>
    request(roundPath(roundId), { ...call, query }) as Promise<Round>,
  /** `of` is a round's path or a player's. Gives the zip's SHA-256. */
  async saveEvidence(
    { of, name, ...query }: PackChoices & { of: string; name: string },
    call: Call,
  ) {
    let hash = '';
    const onHeaders = (headers: Headers) => (hash = headers.get(HASH_HEADER) ?? '');
    await download(`${of}/evidence`, name, { signal: call.signal, query, onHeaders });
    return hash;
  },
};
