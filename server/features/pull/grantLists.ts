import { asText, isBlank } from '../../../core/values';
import { KINDS, type FormKind } from '../../../domain/grants/columns';
import { COMMAND_LINE } from '../../context';
import { planningOn } from '../../engine/planning';
import { countsOf } from '../../engine/walk';
import { countOf } from '../../store/pages';
import { grantsIn } from '../grants/ledger';
import { finding } from './findings';
import { planGrants, type PulledGrant } from './grants';
import { GRANT_LISTS, newList, type List, type Pull, type RecordList } from './lists';
import { PULL_GRANTS, type Outcome } from './operations';
import { collect } from './source/collect';
import { grantOf, SHAPES, textIn } from './source/readGrant';
import { idIn, sourcesOf } from './source/records';
import { notingIn, submit, take } from './writing';

export interface GrantList extends List {
  kind: FormKind;
  /** By source, the operators under whose secrets a campaign is listed. */
  owners: Map<string, Set<string>>;
  /** The ids of the source's operators. */
  operators: Set<string>;
}

/** A campaign does not name its operator. The list's filter by secret shows whose it is. */
export async function readGrantLists(pull: Pull, lists: RecordList[]): Promise<GrantList[]> {
  const operators = sourcesOf(lists, 'operators');
  const bySecret = new Map<unknown, string>(
    operators.flatMap(({ source, raw }) =>
      /"[^"]+":"[^"]/.test(asText(raw.tomHornSettings)) && raw.secret ? [[raw.secret, source]] : [],
    ),
  );
  const byId = operators.map(({ source }) => ({ operatorId: source }));
  const parts = {
    wazdan: byId,
    altente: byId,
    softswiss: [],
    campaign: [...bySecret.keys()].map((secret) => ({ secret })),
  };
  const [read, ids] = [[] as GrantList[], new Set(operators.map(({ source }) => source))];
  for (const [name, kind] of Object.entries(GRANT_LISTS)) {
    if (pull.skip?.includes(name)) continue;
    const list: GrantList = {
      ...newList(pull.stage.listOf(name, true)),
      kind,
      owners: new Map(),
      operators: ids,
    };
    const keyName = SHAPES[kind].reference;
    await collect(pull, list, {
      path: KINDS[kind].path,
      keyName,
      parts: parts[kind],
      alwaysInParts: true,
      mayLack: true,
      sourceOf(raw, part) {
        const source = (kind === 'campaign' && idIn(raw)) || textIn(raw[keyName]);
        const owner = bySecret.get(part?.secret);
        if (source && owner)
          list.owners.set(source, (list.owners.get(source) ?? new Set<string>()).add(owner));
        return source;
      },
    });
    read.push(list);
  }
  return read;
}

const AT_A_TIME = 500;

export async function bringGrants(pull: Pull, list: GrantList): Promise<void> {
  const [{ context }, { staged, kind }] = [pull, list];
  const read = planningOn(context, context.database.reader, COMMAND_LINE);
  async function rehearse(grants: PulledGrant[]): Promise<Outcome> {
    const { plan, ...rest } = await planGrants(read, grants);
    return { ...countsOf([...(plan.event?.items ?? [])]), ...rest };
  }
  let done = 0;
  for (const batch of staged.batches(AT_A_TIME)) {
    const grants = batch.flatMap(({ source, raw }) => {
      const [only, another] = list.owners.get(source) ?? [];
      const operatorId = raw.operatorId ?? (another ? undefined : only);
      const say = notingIn(pull, list, source);
      if (!isBlank(operatorId) && !list.operators.has(asText(operatorId)))
        say(
          finding('kept', `It dangles: there is no operator ${asText(operatorId)}`, 'operatorId'),
        );
      return grantOf(kind, source, { ...raw, operatorId }, say) ?? [];
    });
    take(
      pull,
      list,
      await (pull.dryRun ? rehearse(grants) : submit(pull, PULL_GRANTS, { grants })),
    );
    pull.teller.progress(`Bringing ${staged.name}`, (done += batch.length), staged.count);
  }
  const count = await countOf(grantsIn(read.db).where('kind', '=', kind));
  list.here = count + (pull.dryRun ? list.created : 0);
}
