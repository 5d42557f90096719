import { useTranslate } from 'react-admin';
import { canOpen, type PageRights } from '../../../core/access';
import { asText } from '../../../core/values';
import { KINDS } from '../../../domain/grants/columns';
import { REFUSED_HOURS } from '../../../domain/overview';
import { catalog } from '../../../resources/catalog';
import { useAllowedPages } from '../../app/layout/pages';
import { filteredList } from '../../crud/tools/links';
import { inOwnWords } from '../../i18n/language';
import { useCount } from '../../ui/format';
import { Muted } from '../../ui/layout';
import { useAggregators, useDealerNames, useRelease, useTableStatuses } from '../live/polls';
import { Amiss, Figures, OverviewCard, type CardProps } from './OverviewCard';
import { Rows, type Row } from './Rows';

const TABLE_TONES = { open: 'success', closed: 'warning', unknown: 'error' } as const;
/** What needs a look comes first. */
const ORDER = ['unknown', 'closed', 'open'];

function stateOf(status: unknown): keyof typeof TABLE_TONES {
  if (typeof status !== 'string') return 'unknown';
  return status === 'closed' ? 'closed' : 'open';
}

export function TablesCard({ page, overview, failure }: CardProps) {
  const translate = useTranslate();
  const [statuses, croupiers] = [useTableStatuses(), useDealerNames()];
  const tables = (overview?.tables ?? [])
    .map((table) => ({ ...table, state: stateOf(statuses.data?.[table.tableId]) }))
    .sort((a, b) => ORDER.indexOf(a.state) - ORDER.indexOf(b.state));
  const figures = Object.entries(TABLE_TONES)
    .map(([state, tone]) => ({
      value: tables.filter((table) => table.state === state).length,
      label: translate(`overview.tables.count.${state}`),
      tone,
    }))
    .filter(({ value, tone }) => value > 0 || tone !== TABLE_TONES.unknown);
  const cause = failure ?? statuses.failure;

  return (
    <OverviewCard name="tables" page={page} failure={cause} loading={!statuses.data}>
      <Figures
        figures={figures}
        note={croupiers.failure && translate('tables.namesFailed', { cause: croupiers.failure })}
      />
      <Rows
        asTiles
        first={12}
        rows={tables.map(({ tableId, name, state }) => ({
          id: tableId,
          to: filteredList(page, { tableId }),
          label: name,
          hint: [tableId, asText(croupiers.data?.[tableId])].filter(Boolean).join(' · '),
          state: translate(`tables.state.${state}`),
          tone: TABLE_TONES[state],
        }))}
      />
    </OverviewCard>
  );
}

const AGGREGATOR_TONES = {
  active: 'success',
  paused: 'warning',
  silent: 'error',
  unknown: 'error',
} as const;

function useSwitchRows(to: string): Row[] {
  const translate = useTranslate();
  const { data, failure } = useRelease();
  if (!data && !failure) return [];
  const switches = { halfPause: data?.isHalfPaused, deployment: data?.inRelease };
  return Object.entries(switches).map(([id, isOn]) => ({
    id,
    to,
    label: translate(`aggregator.${id}.title`),
    ...(data
      ? { state: translate(`overview.${isOn ? 'on' : 'off'}`), tone: isOn ? 'warning' : undefined }
      : { state: translate('overview.unknown'), tone: 'error' }),
  }));
}

export function AggregatorsCard({ page }: CardProps) {
  const translate = useTranslate();
  const { data, failure } = useAggregators();
  const all = data ?? [];
  const active = all.filter(({ state }) => state === 'active');
  const rows = [...all.filter((each) => !active.includes(each)), ...active].map(
    ({ url, version, state }): Row => ({
      id: url,
      to: page,
      label: url.replace(/^https?:\/\//, ''),
      hint: version,
      state: translate(`aggregator.state.${state}`),
      tone: AGGREGATOR_TONES[state],
    }),
  );
  const figure = {
    value: active.length,
    label: translate('overview.aggregators.active', { all: all.length }),
    tone: active.length === all.length ? 'success' : 'warning',
  } as const;

  return (
    <OverviewCard name="aggregators" page={page} failure={failure} loading={!data}>
      <Figures figures={[figure]} note={all[0] ? undefined : translate('aggregator.none')} />
      <Rows rows={rows} />
      <Rows rows={useSwitchRows(page)} />
    </OverviewCard>
  );
}

const DELIVERY_TONES = { unknown: 'error', refused: 'warning', pending: 'info' } as const;

/** The names of the kinds that were read, if any that this build has was not. */
function onlyCounted(rights?: PageRights): string | undefined {
  const kinds = Object.values(KINDS).filter(({ page }) =>
    catalog.pages.some(({ path, off }) => path === page && !off),
  );
  const read = kinds.filter(({ page }) => !rights || canOpen(rights, page));
  if (read.length === kinds.length) return undefined;
  return [...new Set(read.map(({ label }) => inOwnWords(label)))].join(', ');
}

export function GrantsCard({ page, overview, failure }: CardProps) {
  const [translate, counted] = [useTranslate(), useCount()];
  const pages = useAllowedPages();
  // The server does not know which pages this build leaves out.
  const groups = (overview?.grants ?? []).filter(({ kind }) =>
    pages.some(({ path }) => path === KINDS[kind].page),
  );
  const [worst] = groups;
  const names = onlyCounted(overview?.rights);
  const none = names === undefined ? 'none' : 'noneOfThese';
  return (
    <OverviewCard name="grants" page={page} failure={failure} linked={!worst}>
      <Amiss
        count={groups.reduce((sum, { count }) => sum + count, 0)}
        tone={worst && DELIVERY_TONES[worst.delivery]}
        note={translate(`overview.grants.${worst ? 'some' : none}`, { hours: REFUSED_HOURS })}
      />
      {names && <Muted>{translate('overview.grants.only', { names })}</Muted>}
      <Rows
        rows={groups.map(({ kind, delivery, count }) => ({
          id: `${kind} ${delivery}`,
          to: `${KINDS[kind].page}?${kind}=${delivery}`,
          label: inOwnWords(KINDS[kind].label),
          hint: counted(`overview.grants.${kind === 'campaign' ? 'campaigns' : 'count'}`, count),
          state: translate(`grantLedger.delivery.${delivery}`),
          tone: DELIVERY_TONES[delivery],
        }))}
      />
    </OverviewCard>
  );
}
