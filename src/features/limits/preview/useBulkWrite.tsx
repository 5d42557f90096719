import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { groupedDigits } from '../../../../core/numbers';
import type { LimitsPreview } from '../../../../domain/limits/wire';
import type { MethodName } from '../../../api/dataProvider';
import type { Section } from '../../../crud/preview/ChangePreview';
import { PreviewDialog } from '../../../crud/preview/PreviewDialog';
import { usePreview, type PreviewOptions } from '../../../crud/preview/usePreview';
import { useCount } from '../../../ui/format';
import { ChangeList } from './ChangeList';

const LEFT_ALONE = ['unchanged', 'kept', 'missing', 'absent', 'lacking'] as const;
const MULTIPLIERS_SHOWN = 30;
const NO_LIMITS = { created: 0, updated: 0, removed: 0 };

/** What a preview shows of the limits in a plan: their amounts in groups, and what is left alone. */
export function useLimitsSection(plan: LimitsPreview | undefined) {
  const [translate, counted] = [useTranslate(), useCount()];
  const limits = plan?.limits;
  const multipliers = (plan?.multipliers ?? []).map(
    ({ currency, used }) => `${currency} × ${groupedDigits(used)}`,
  );
  const section: Section = {
    remarks: [
      ...LEFT_ALONE.flatMap((name) =>
        plan?.[name] ? counted(`limitsPreview.${name}`, plan[name]) : [],
      ),
      ...(multipliers.length > 0 && multipliers.length <= MULTIPLIERS_SHOWN
        ? [`${translate('limitsDerive.multipliers')}: ${multipliers.join(' · ')}`]
        : []),
    ],
    warnings: limits?.warned ? [counted('limitsPreview.warned', limits.warned)] : [],
    view: limits && <ChangeList key={plan.digest} limits={limits} items={plan.items} />,
  };
  return { section, limits };
}

interface Options<M> extends Pick<
  PreviewOptions<M>,
  'onSuccess' | 'onDone' | 'onRefused' | 'recover' | 'right'
> {
  /** The preview's heading. */
  title: string;
  /** Applies at once when the call would change no limit, as for a template that nobody uses. */
  skipEmptyPreview?: boolean;
  /** Words the preview as a removal, with this above its count to say of what. */
  removalOf?: ReactNode;
  /** The same for another change that has no form to go back to. */
  about?: ReactNode;
}

/** A write of many limits, through its preview. Render `preview`. */
export function useBulkWrite<M extends MethodName>(
  method: M,
  { title, skipEmptyPreview, removalOf, about, ...options }: Options<M>,
) {
  const translate = useTranslate();
  const flow = usePreview(method, {
    ...options,
    skips: ({ limits }: LimitsPreview) => Boolean(skipEmptyPreview) && !limits,
  });
  const { section, limits } = useLimitsSection(flow.plan);
  const { removed } = limits ?? NO_LIMITS;
  const removal = { label: translate('preview.counts.removed'), count: removed, colour: 'error' };

  const preview = flow.plan && (
    <PreviewDialog
      flow={flow}
      title={title}
      section={{
        ...section,
        counts: limits ?? NO_LIMITS,
        ...(skipEmptyPreview && { nothing: translate('limitsPreview.noLimitChanges') }),
        ...(removalOf && limits ? { tiles: [removal] } : {}),
      }}
      canApply={Boolean(limits ?? skipEmptyPreview)}
      removalHint={translate('limitsPreview.removalIsFinal', { smart_count: removed })}
      applyLabel={removalOf ? translate('crud.remove') : undefined}
      onClose={(removalOf ?? about) ? flow.reset : undefined}
    >
      {removalOf ?? about}
    </PreviewDialog>
  );
  return { ...flow, preview };
}
