import { Type } from 'typebox';
import type { Faults } from '../../../../core/faults/fault';
import { Choice } from '../../../../core/schema';
import { groupedBy } from '../../../../core/values';
import { limitFault } from '../../../../domain/limits/faults';
import {
  DEFAULT_TYPE,
  placeKey,
  type Content,
  type Limit,
  type Place,
} from '../../../../domain/limits/limit';
import {
  DIFFERENCES,
  type Comparison,
  type Difference,
  type DifferenceKind,
  type Sides,
} from '../../../../domain/limits/wire';
import type { Work } from '../../../context';
import { needAccess } from '../../../engine/operation';
import { pageQueries, PAGING } from '../../../http/queries';
import { giveWay } from '../../../pace';
import { defineInput } from '../../../store/input';
import { countsBy } from '../counts';
import { existing, loadKnown } from '../known';
import { findLimits, haveSameAmounts, needTemplate } from '../store';

export const SIDES = {
  operator: Type.Integer(),
  fromOperator: Type.Optional(Type.Integer({ description: 'The other side, or `templateId`.' })),
  templateId: Type.Optional(Type.Integer()),
  kind: Type.Optional(
    Choice(
      { different: 'different', missing: 'missing', extra: 'extra' } satisfies Record<
        DifferenceKind,
        string
      >,
      {
        description:
          'Only the limits with other values, that the operator lacks, or that it alone has.',
      },
    ),
  ),
};

export function twoSides({ operator, fromOperator, templateId }: Partial<Sides>): Faults {
  if ((fromOperator === undefined) === (templateId === undefined))
    return { fromOperator: limitFault('limit.oneSource') };
  return operator === fromOperator ? { fromOperator: limitFault('compare.itself') } : {};
}

/** What the other side has in one place. A template's row has no name. */
type Other = Place & Pick<Content, 'settings'> & Partial<Content>;

export interface Pair extends Place {
  kind: DifferenceKind | 'same';
  own?: Limit;
  other?: Other;
}

function kindOf(own?: Limit, other?: Other): Pair['kind'] {
  if (!own || !other) return own ? 'extra' : 'missing';
  const { settings, limitName = own.limitName } = other;
  return haveSameAmounts(own.settings, settings) && own.limitName === limitName
    ? 'same'
    : 'different';
}

/** The other side's tables, and a way to read each. */
async function otherSide(work: Work, { fromOperator, templateId }: Sides) {
  const known = await loadKnown(work);
  if (fromOperator !== undefined) {
    const partnerId = existing(known, 'operators', 'fromOperator', [fromOperator]);
    return {
      tableIds: (await countsBy(work, 'tableId', { partnerId })).keys(),
      on: (tableId: number): Promise<Other[]> =>
        findLimits(work, { partnerId, tableId: [tableId] }),
    };
  }
  const rows = [...(await needTemplate(work, templateId, String(templateId))).values()];
  const byTable = groupedBy(
    rows.filter(({ tableId }) => known.tables.has(tableId)),
    ({ tableId }) => tableId,
  );
  return {
    tableIds: byTable.keys(),
    on: (tableId: number): Other[] =>
      (byTable.get(tableId) ?? []).map((row) => ({ ...row, limitType: DEFAULT_TYPE })),
  };
}

/** Both sides' limits, a table at a time and in order. A template has only Default ones. */
export async function* pairsOf(work: Work, sides: Sides) {
  const partnerId = existing(await loadKnown(work), 'operators', 'operator', [sides.operator]);
  const choice = {
    partnerId,
    limitType: sides.templateId === undefined ? undefined : [DEFAULT_TYPE],
  };
  const { tableIds, on } = await otherSide(work, sides);
  const tables = new Set([...(await countsBy(work, 'tableId', choice)).keys(), ...tableIds]);
  for (const tableId of [...tables].sort((a, b) => a - b)) {
    const limits = await findLimits(work, { ...choice, tableId: [tableId] });
    const owns = new Map(limits.map((each) => [placeKey(each), each]));
    const others = new Map((await on(tableId)).map((each) => [placeKey(each), each]));
    await giveWay();
    yield [...new Map<string, Place>([...owns, ...others])]
      .map(([key, { currency, limitType }]): Pair => {
        const [own, other] = [owns.get(key), others.get(key)];
        return { tableId, currency, limitType, own, other, kind: kindOf(own, other) };
      })
      .sort((a, b) => a.limitType - b.limitType || (a.currency < b.currency ? -1 : 1));
  }
}

const contentOf = (side?: Other): Content | null =>
  side
    ? {
        settings: side.settings,
        limitName: side.limitName ?? null,
        templateId: side.templateId ?? null,
      }
    : null;

const SUMMARY = "List where an operator's limits differ from another's, or from a template";

export const compareRoute = pageQueries('Limits', ['/limits'])('GET /limits/compare', SUMMARY, {
  description:
    'It answers `counts`, and `items` with `own` and `other`. A template takes the right ' +
    'to view Limits Templates, and is compared with the Default limits.',
  input: defineInput({ schema: Type.Object({ ...SIDES, ...PAGING }), rules: [twoSides] }),
  async answer(work, { kind: wanted, limit, offset, ...sides }): Promise<Comparison> {
    if (sides.templateId !== undefined) needAccess(work.actor, { pages: ['/limits-templates'] });
    const counts = { same: 0, different: 0, missing: 0, extra: 0 };
    // Other values come first, since a currency that one side lacks would bury them.
    const kinds = DIFFERENCES.filter((kind) => kind === (wanted ?? kind));
    const firsts = new Map<string, Difference[]>(kinds.map((kind) => [kind, []]));
    for await (const pairs of pairsOf(work, sides)) {
      for (const { kind, own, other, ...place } of pairs) {
        if (counts[kind]++ >= offset + limit || kind === 'same') continue;
        firsts.get(kind)?.push({ ...place, kind, own: contentOf(own), other: contentOf(other) });
      }
    }
    const totalCount = kinds.reduce((sum, kind) => sum + counts[kind], 0);
    const items = [...firsts.values()].flat().slice(offset, offset + limit);
    return { items, counts, pagination: { limit, offset, totalCount } };
  },
});
