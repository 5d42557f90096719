import { rightTo } from '../../core/access';
import type { Hold } from '../../core/approvals';
import { saying, type Fault } from '../../core/faults/fault';
import type { Resource } from '../../core/resource';
import type { Values } from '../../core/values';
import type { Change, Planning, Valuer } from '../context';
import { forEachPaced } from '../pace';
import { byResource } from './apply';
import { verbOf } from './check';
import type { Operation } from './operation';
import type { Plan } from './planning';

// What the approval rules see of a plan.

/** Rows of one kind. A rule on any of the rights applies to them. */
export interface Weight {
  rights: readonly string[];
  rows: number;
  /** In euros. Costs add up, and of maxima only the highest counts. */
  cost?: number;
  maximum?: number;
  /** Some of the rows have neither. */
  isUnvalued?: boolean;
}

export interface Load {
  weights: Weight[];
  /** Changes that would be a way round the rules. */
  bypasses: Hold[];
}

/** The rights that an operation itself takes, whatever it changes. */
function rightsOfOperation({ access, ruledAs }: Pick<Operation, 'access' | 'ruledAs'>) {
  if (ruledAs || typeof access === 'string') return ruledAs ?? [];
  const { pages, verbs = ['edit'] } = access;
  return pages.flatMap((page) => verbs.map((verb) => rightTo(page, verb)));
}

/** Weighs a plan's event at once, and then its batches as they come. A removal has no value, unless `valuesRemovals`. */
export async function weigher(
  read: Planning,
  operation: Operation,
  plan: Plan,
  { valuesRemovals = false } = {},
) {
  const { context } = read;
  const own = rightsOfOperation(operation);
  const load: Load = { weights: [], bypasses: [] };
  const valuers = new Map<Resource, Valuer | undefined>();

  function addBypass(page: string, fault?: Fault) {
    if (fault && !load.bypasses.some((each) => each.fault.key === fault.key))
      load.bypasses.push({ page, ...saying(fault) });
  }

  function weightOf(rights: string[]): Weight {
    const known = load.weights.find((each) => each.rights.join() === rights.join());
    if (known) return known;
    const weight = { rights, rows: 0 };
    load.weights.push(weight);
    return weight;
  }

  async function add(batch: Change[]) {
    for (const [resource, changes] of byResource(batch)) {
      const { stops, valuer, bypass } = context.hooksOf(resource);
      for (const change of bypass ? changes : [])
        addBypass(resource.page, await bypass?.(read, change));
      if (!valuers.has(resource)) valuers.set(resource, await valuer?.(read));
      const valueOf = (record: Values | null) => (record && valuers.get(resource)?.(record)) ?? NaN;
      const covering = operation.covers?.includes(resource.name) ? own : [];
      const byVerb: Partial<Record<string, Weight>> = {};
      await forEachPaced(changes, (change) => {
        const { before, after } = change;
        if (stops?.(change) || plan.isSpared?.(change, valueOf)) return;
        const verb = verbOf(change);
        const weight = (byVerb[verb] ??= weightOf([rightTo(resource.page, verb), ...covering]));
        const maximum = valueOf(after ?? (valuesRemovals ? before : null));
        weight.rows++;
        if (Number.isFinite(maximum)) weight.maximum = Math.max(weight.maximum ?? 0, maximum);
        else weight.isUnvalued = true;
      });
    }
  }

  const { event, changes = [] } = plan;
  // A secret that was typed as it is stored changes nothing, which must not show by going unheld.
  const isGuess = read.retyped.length > 0 && Array.isArray(changes) && changes.length === 0;
  if (event || isGuess) {
    const { rights = own, rows = event?.items?.length ?? 1, cost } = (await plan.weigh?.()) ?? {};
    load.weights.push({ rights, rows, cost, isUnvalued: cost === undefined });
  }
  if (plan.bypass) addBypass(plan.bypass.page, plan.bypass.fault);
  return { load, add };
}
