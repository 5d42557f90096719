import { Box, Chip, type ChipProps } from '@mui/material';
import { useI18nProvider, useTranslate } from 'react-admin';
import type { ChangeRequest, RequestState } from '../../../core/approvals';
import type { Preview } from '../../../core/audit/wire';
import { formatTime } from '../../../core/fields/date/kind';
import type { ImportPreview } from '../../../domain/grants/wire';
import { localTime } from '../../crud/later/times';
import { ChangePreview, totalOf } from '../../crud/preview/ChangePreview';
import { RecordName, useNames } from '../../crud/preview/ItemList';
import { useCount } from '../../ui/format';
import { Inline } from '../../ui/layout';
import { TotalList } from '../grants/import/TotalList';
import { useLimitsSection } from '../limits/preview/useBulkWrite';

/** Any plan, with what limits and grants know about theirs. */
export function RequestPreview({ plan }: { plan: Preview & Partial<ImportPreview> }) {
  const [translate, counted] = [useTranslate(), useCount()];
  const { section, limits } = useLimitsSection(plan);
  const { totals, errors = [], repeats = [] } = plan;
  const leftOut = errors.length + repeats.length;
  return (
    <>
      {totals && <TotalList label={translate('requests.grants')} totals={totals} />}
      <ChangePreview
        // A grant's record says all that its call to the provider would.
        plan={totals ? { ...plan, effects: [], effectCount: 0 } : plan}
        section={{
          ...section,
          nothing: '',
          warnings: [
            ...(section.warnings ?? []),
            leftOut > 0 && counted('requests.leftOut', leftOut),
          ],
          covers: limits && { resource: 'limits', count: totalOf(limits) },
        }}
      />
    </>
  );
}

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
        sx={{ whiteSpace: 'nowrap', fontVariantNumeric: 'tabular-nums' }}
      >
        {formatTime(time).replace(':00 ', ' ')}
      </Box>{' '}
      <Box component="span" sx={{ whiteSpace: 'nowrap', color: 'text.secondary' }}>
        ({localTime(time, locale)})
      </Box>
    </>
  );
}
