import { Box, Link } from '@mui/material';
import { memo, useMemo, useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import type { ChangeGroup, LimitsPreview, LimitsSummary } from '../../../../domain/limits/wire';
import type { MethodName } from '../../../api/dataProvider';
import type { Section } from '../../../crud/preview/ChangePreview';
import { outcomeOf } from '../../../crud/preview/ItemList';
import { PreviewDialog } from '../../../crud/preview/PreviewDialog';
import { usePreview, type PreviewOptions } from '../../../crud/preview/usePreview';
import { eachInOwnWords } from '../../../i18n/language';
import { useCount } from '../../../ui/format';
import { FRAMED } from '../../../ui/layout';
import { SectionRow, type Bundle } from './SectionRow';
import { useDescriptions } from './useDescriptions';

const joined = <Item,>(a: Item[] = [], b: Item[]) => [...new Set([...a, ...b])];

/** Keeps the server's order, which starts with what most needs a look. */
function sectionsOf(groups: ChangeGroup[]): Bundle[] {
  const sections = new Map<string, Bundle>();
  for (const group of groups) {
    const { currency, limitType } = group;
    const outcome = outcomeOf(group);
    const key = `${outcome} ${limitType} ${currency}`;
    const known = sections.get(key);
    sections.set(key, {
      key,
      outcome,
      currency,
      limitType,
      count: (known?.count ?? 0) + group.count,
      operators: joined(known?.operators, group.operators),
      tables: joined(known?.tables, group.tables),
      warnings: joined(known?.warnings, eachInOwnWords(group.warnings, group.warningFaults)),
      groups: joined(known?.groups, [group]),
    });
  }
  return [...sections.values()];
}

/** So few groups fit on the screen with all their values. */
const FEW_GROUPS = 3;

/** A line for each outcome and currency, which opens to its tables and values. */
const ChangeList = memo(function ChangeList({ limits }: { limits: LimitsSummary }) {
  const { groups, unlisted } = limits;
  const translate = useTranslate();
  const counted = useCount();
  const describe = useDescriptions(groups);
  const sections = useMemo(() => sectionsOf(groups), [groups]);
  const keys = sections.map(({ key }) => key);
  const [opened, setOpened] = useState(groups.length <= FEW_GROUPS ? keys : []);
  const allOpen = opened.length === keys.length;
  const toggle = (key: string) =>
    setOpened(opened.includes(key) ? opened.filter((each) => each !== key) : [...opened, key]);

  return (
    <Box
      sx={{ display: 'grid', gap: 1, typography: 'body2', '.muted': { color: 'text.secondary' } }}
    >
      <Link
        component="button"
        sx={{ justifySelf: 'end' }}
        onClick={() => setOpened(allOpen ? [] : keys)}
      >
        {translate(allOpen ? 'limitsPreview.collapseAll' : 'limitsPreview.expandAll')}
      </Link>
      <Box
        component="ul"
        aria-label={translate('limitsPreview.changes')}
        sx={{ ...FRAMED, m: 0, p: 0, listStyle: 'none', overflowWrap: 'anywhere' }}
      >
        {sections.map((section) => (
          <SectionRow
            key={section.key}
            section={section}
            describe={describe}
            open={opened.includes(section.key)}
            onToggle={() => toggle(section.key)}
          />
        ))}
      </Box>
      {unlisted > 0 && <div className="muted">{counted('limitsPreview.unlisted', unlisted)}</div>}
    </Box>
  );
});

const LEFT_ALONE = ['unchanged', 'kept', 'missing'] as const;
const NO_LIMITS = { created: 0, updated: 0, removed: 0 };

/** What a preview shows of the limits in a plan: their amounts in groups, and what is left alone. */
export function useLimitsSection(plan: LimitsPreview | undefined) {
  const counted = useCount();
  const limits = plan?.limits;
  const section: Section = {
    remarks: LEFT_ALONE.flatMap((name) =>
      plan?.[name] ? counted(`limitsPreview.${name}`, plan[name]) : [],
    ),
    warnings: limits?.warned ? [counted('limitsPreview.warned', limits.warned)] : [],
    view: limits && <ChangeList key={plan.digest} limits={limits} />,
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
}

/** A write of many limits, through its preview. Render `preview`. */
export function useBulkWrite<M extends MethodName>(
  method: M,
  { title, skipEmptyPreview, removalOf, ...options }: Options<M>,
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
      {...(removalOf ? { applyLabel: translate('crud.remove'), onClose: flow.reset } : {})}
    >
      {removalOf}
    </PreviewDialog>
  );
  return { ...flow, preview };
}
