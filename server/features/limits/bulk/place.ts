import { sameAmounts } from '../../../../domain/limits/amounts';
import { slotKey, type Content, type Limit, type Slot } from '../../../../domain/limits/limit';
import { refusalsOf } from '../../../../domain/limits/refusals';
import type { BulkNotes } from '../../../../domain/limits/wire';
import type { Change, Work } from '../../../context';
import { forEachPaced } from '../../../pace';
import { fieldError } from '../../../refusal';
import { settingOf, slotName, type Known } from '../known';
import { remembering } from '../remembering';
import { bySlot, findLimits, limitChange } from '../store';

/** Values for one limit. Without `limitName`, an existing limit keeps its own. */
export type Placement = Slot & Pick<Content, 'settings'> & Partial<Content>;

export interface BulkPlan {
  changes: Change[];
  notes: BulkNotes;
}

export const NO_NOTES: BulkNotes = { unchanged: 0, kept: 0, missing: 0, warnings: [] };

const MAX_CAUSES = 20;

async function refuseUnsound(known: Known, placements: Placement[]) {
  const once = remembering<void>();
  const causes: [string, string][] = [];
  await forEachPaced(placements, (placement) => {
    if (causes.length >= MAX_CAUSES) return;
    const { money, family } = settingOf(known, placement);
    once([placement.settings, money, family], () => {
      const [cause] = Object.values(refusalsOf(placement.settings, { money, family }));
      if (cause) causes.push([slotKey(placement), `${slotName(known, placement)}: ${cause}`]);
    });
  });
  if (causes.length > 0) throw fieldError(Object.fromEntries(causes));
}

/** Plans the placements: new limits are created, and differing ones overwritten on `rewrite`. */
export async function place(
  work: Work,
  known: Known,
  placements: Placement[],
  rewrite = false,
): Promise<BulkPlan> {
  const values = (name: keyof Slot) => placements.map((placement) => placement[name]);
  const stored = await bySlot(
    await findLimits(work, {
      partnerId: values('partnerId'),
      tableId: values('tableId'),
      currency: values('currency'),
      limitType: values('limitType'),
    }),
  );
  const sameOnce = remembering<boolean>();
  const notes = { ...NO_NOTES };
  const [changes, written]: [Change[], Placement[]] = [[], []];

  function overwrite(limit: Limit, { settings, limitName, templateId }: Placement) {
    const isSame = sameOnce([settings, limit.settings], () =>
      sameAmounts(settings, limit.settings),
    );
    const next = {
      settings: isSame ? limit.settings : settings,
      limitName: limitName === undefined ? limit.limitName : limitName,
      // Other amounts than its template's end a limit's link.
      templateId: templateId ?? (isSame ? limit.templateId : null),
    };
    const differs =
      !isSame || next.limitName !== limit.limitName || next.templateId !== limit.templateId;
    if (differs && rewrite) return limitChange(work, limit, next);
    notes[differs ? 'kept' : 'unchanged'] += 1;
    return undefined;
  }

  await forEachPaced(placements, (placement) => {
    const limit = stored.get(slotKey(placement));
    const { partnerId, tableId, currency, limitType, settings } = placement;
    const change = limit
      ? overwrite(limit, placement)
      : limitChange(work, null, {
          type: known.tables.get(tableId)?.gameType,
          partnerId,
          tableId,
          currency,
          limitType,
          limitName: placement.limitName ?? null,
          templateId: placement.templateId ?? null,
          settings,
        });
    if (!change) return;
    changes.push(change);
    written.push(placement);
  });
  await refuseUnsound(known, written);
  return { changes, notes };
}
