import { useTranslate } from 'react-admin';
import { useAggregators, useRelease } from '../../live/polls';
import { Figures } from '../Figures';
import { OverviewCard, type CardProps } from '../OverviewCard';
import { Rows, type Row } from '../Rows';

const TONES = { active: 'success', paused: 'warning', silent: 'error', unknown: 'error' } as const;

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
      tone: TONES[state],
    }),
  );
  const switches = useSwitchRows(page);

  return (
    <OverviewCard name="aggregators" page={page} failure={failure} loading={!data}>
      <Figures
        figures={[
          {
            value: active.length,
            label: translate('overview.aggregators.active', { all: all.length }),
            tone: active.length === all.length ? 'success' : 'warning',
          },
        ]}
        note={all.length === 0 ? translate('aggregator.none') : undefined}
      />
      <Rows rows={rows} />
      <Rows rows={switches} />
    </OverviewCard>
  );
}
