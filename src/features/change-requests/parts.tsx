import { Box, Chip, type ChipProps } from '@mui/material';
import type { ReactNode } from 'react';
import { useI18nProvider, useTranslate } from 'react-admin';
import type { ChangeRequest, RequestState } from '../../../core/approvals';
import type { Preview } from '../../../core/audit/wire';
import { formatTime } from '../../../core/fields/date/kind';
import { asPercent, type LargeMoves } from '../../../domain/currencies/rates';
import type { ImportPreview } from '../../../domain/grants/wire';
import { localTime } from '../../crud/later/times';
import { ChangePreview, totalOf, type Section } from '../../crud/preview/ChangePreview';
import { RecordName } from '../../crud/preview/ItemList';
import { useNames } from '../../crud/preview/useNames';
import { useCount } from '../../ui/format';
import { Inline } from '../../ui/layout';
import { TotalList } from '../grants/import/TotalList';
import { useLimitsSection } from '../limits/preview/useBulkWrite';

type AnyPlan = Preview & Partial<ImportPreview & LargeMoves>;

/** What limits, grants and rates know about their plans. */
export function useSection(plan?: AnyPlan): Section {
  const [translate, counted] = [useTranslate(), useCount()];
  const { section, limits } = useLimitsSection(plan);
  const { errors = [], repeats = [], largeMoves = [] } = plan ?? {};
  const leftOut = errors.length + repeats.length;
  const moves = largeMoves.map(({ code, move }) => `${code} ${asPercent(move)}`).join(', ');
  return {
    ...section,
    nothing: '',
    warnings: [
      ...(section.warnings ?? []),
      leftOut > 0 && counted('requests.leftOut', leftOut),
      moves &&
        `${translate('currencyImport.largeMoves', { smart_count: largeMoves.length })} ${moves}`,
    ],
    covers: limits && { resource: 'limits', count: totalOf(limits) },
  };
}

export function RequestPreview({ plan }: { plan: AnyPlan }) {
  const [translate, section, { totals }] = [useTranslate(), useSection(plan), plan];
  // A grant's record says all that its call to the provider would.
  const isGrant = plan.items[0]?.resource.endsWith('-grants');
  return (
    <>
      {totals && <TotalList label={translate('requests.grants')} totals={totals} />}
      <ChangePreview
        plan={isGrant ? { ...plan, effects: [], effectCount: 0 } : plan}
        section={section}
      />
    </>
  );
}

const euros = (amount: number | null) =>
  amount !== null && `${amount.toLocaleString('en', { maximumFractionDigits: 2 })} EUR`;

/** Its times and its value, by the names of their labels. */
export const stakesOf = ({ runAt, revertAt, costEUR, maximumEUR }: ChangeRequest) => ({
  runAt: runAt && <Moment time={runAt} />,
  revertAt: revertAt && <Moment time={revertAt} />,
  cost: euros(costEUR),
  maximum: euros(maximumEUR),
});

export const factsOf = (values: Record<string, ReactNode>, translate: (key: string) => string) =>
  Object.entries(values).flatMap(([name, value]): [ReactNode, ReactNode][] =>
    value ? [[translate(`requests.fields.${name}`), value]] : [],
  );

const COLOURS: Partial<Record<RequestState, ChipProps['color']>> = {
  waiting: 'warning',
  scheduled: 'info',
  applied: 'success',
  rejected: 'error',
  stale: 'error',
  missed: 'error',
};

export function State({ request }: { request: ChangeRequest }) {
  const translate = useTranslate();
  const { state, overriddenBy, reviewer, skippedCount } = request;
  const label = translate(`requests.states.${skippedCount > 0 ? 'partlyReverted' : state}`);
  return (
    <Inline component="span" sx={{ gap: 0.5 }}>
      <Chip
        component="span"
        variant="outlined"
        color={skippedCount > 0 ? 'warning' : COLOURS[state]}
        label={label}
      />
      {overriddenBy && (
        <Chip
          component="span"
          color={reviewer ? 'default' : 'error'}
          label={translate(`requests.override.${reviewer ? 'reviewed' : 'open'}`)}
        />
      )}
    </Inline>
  );
}

/** Such as "Copy · Limits · 2,400 records". */
export function Subject({ request }: { request: ChangeRequest }) {
  const [names, counted] = [useNames(), useCount()];
  const { action, resource, key, item } = request;
  const count = totalOf(request);
  const record = item ?? (key === null ? null : { resource, key, before: null, after: null });
  const isNamed = record && (record.key !== '' || record.after);
  return (
    <>
      {names.action(action)} · {names.resource(resource)}
      {isNamed ? (
        <>
          {' · '}
          <RecordName item={record} />
        </>
      ) : (
        count > 0 && ` · ${counted('audit.records', count)}`
      )}
    </>
  );
}

/** In UTC, with the viewer's own time beside it. */
export function Moment({ time }: { time: string }) {
  const locale = useI18nProvider().getLocale();
  return (
    <>
      <Box
        component="time"
        dateTime={time}
        sx={{ display: 'inline-block', fontVariantNumeric: 'tabular-nums' }}
      >
        {formatTime(time).replace(':00 ', ' ')}
      </Box>{' '}
      <Box component="span" sx={{ display: 'inline-block', color: 'text.secondary' }}>
        ({localTime(time, locale)})
      </Box>
    </>
  );
}
