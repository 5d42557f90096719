import { asText, isBlank } from '../../../core/values';
import type { Work } from '../../context';
import { fieldError, Refusal } from '../../refusal';
import { ledger, type GrantRow } from './ledger';

type Wanted = Partial<
  Pick<GrantRow, 'id' | 'kind' | 'reference' | 'code' | 'operatorId' | 'playerId'>
>;

export async function findGrant({ db }: Work, wanted: Wanted): Promise<GrantRow> {
  const isPossible = Object.values(wanted).every((value) =>
    typeof value === 'number' ? Number.isSafeInteger(value) : !value?.includes('\0'),
  );
  const query = ledger(db)
    .selectFrom('grants')
    .selectAll()
    .where((eb) => eb.and(wanted))
    .limit(2);
  const [grant, another] = isPossible ? await query.execute() : [];
  if (!grant)
    throw new Refusal(404, `There is no such ${wanted.kind === 'campaign' ? 'campaign' : 'grant'}`);
  if (another) throw new Refusal(409, 'Several campaigns have this code. Send campaignId');
  return grant;
}

/** Codes are the provider's, so a pending campaign has none and two operators may share one. */
export function findCampaign(work: Work, id: unknown, codeField: string, code: unknown) {
  if (isBlank(id) && isBlank(code))
    throw fieldError({ [codeField]: 'The Campaign field is required' });
  return findGrant(work, {
    kind: 'campaign',
    ...(!isBlank(id) && { id: Number(id) }),
    ...(!isBlank(code) && { code: asText(code) }),
  });
}
