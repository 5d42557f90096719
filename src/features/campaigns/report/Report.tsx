import { Box, Card, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useSearchParams } from 'react-router';
import { Exact } from '../../../../core/exact';
import { groupedDigits } from '../../../../core/numbers';
import { GRANT_COSTS, type CostRow } from '../../../../domain/campaigns/wire';
import { dayOf } from '../../../api/periods';
import { serverNow } from '../../../api/serverClock';
import { useRead } from '../../../api/useRead';
import { EmptyNote } from '../../../crud/empty/EmptyNote';
import { OptionSelect } from '../../../crud/inputs/OptionSelect';
import { PagerBar, usePaging } from '../../../crud/list/Pager';
import { ExportButton } from '../../../crud/tools/Toolbar';
import { Can } from '../../../ui/Can';
import { formatCount } from '../../../ui/format';
import { CardMessage, Inline, Muted } from '../../../ui/layout';
import { PlainTable } from '../../../ui/PlainTable';
import { useText } from '../parts';
import { Coverage, providerName } from '../providers';
import { CampaignTabs } from '../Tabs';
import { Chart, Cost, sumOf } from './Chart';

const PERIODS = [1, 3, 6, 12];
const MONTHS_OFFERED = 120;
/** The only preset that is made of whole months. */
const LAST_MONTH = 'lastMonth';

function monthsBack(): string[] {
  const now = new Date(serverNow());
  return Array.from({ length: MONTHS_OFFERED }, (_, back) =>
    new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() - back)).toISOString().slice(0, 7),
  );
}

const operatorOf = ({ operatorName, operatorId }: CostRow) => operatorName ?? `#${operatorId}`;
const providerOf = ({ provider }: CostRow) => providerName(provider);

const CHARTS = {
  display: 'grid',
  gap: 4,
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(100%, 210px), 1fr))',
  px: 2,
  pb: 3,
};

const HEADS = ['month', 'operator', 'provider', 'currency', 'grants', 'amount', 'cost'];

export default function Report() {
  const [text, translate] = [useText(), useTranslate()];
  const [address, setAddress] = useSearchParams();
  const offered = monthsBack();
  const month = address.get('month') ?? offered[0] ?? '';
  const query = {
    month: month === LAST_MONTH ? dayOf(month).slice(0, 7) : month,
    months: PERIODS.find((each) => each === Number(address.get('months'))) ?? 1,
  };
  const choose = (name: string, value: unknown) =>
    setAddress({ ...Object.fromEntries(address), [name]: String(value) }, { replace: true });
  const { data, failure } = useRead('getCostReport', query, { gcTime: 0 });
  const rows = data?.items ?? [];
  const { shown, isPaged, paging } = usePaging(rows);
  const unknown = translate('grantLedger.delivery.unknown');

  // What is not known is a word, since a blank would add up as zero.
  const figure = (amount: string | null) =>
    amount === null ? unknown : new Exact(amount).toNumber();
  const sheet = async () => ({
    header: [...HEADS, 'report.unknownHead'].map((name) => text(name)),
    rows: rows.map((row) => [
      row.month,
      operatorOf(row),
      providerOf(row),
      row.currency,
      row.grants,
      figure(row.amount),
      figure(row.costEUR),
      row.unknown,
    ]),
  });
  const cellsOf = (row: CostRow) => [
    row.month,
    operatorOf(row),
    providerOf(row),
    row.currency,
    formatCount(row.grants),
    row.amount === null ? unknown : groupedDigits(Number(new Exact(row.amount).toFixed(8))),
    <Cost key="cost" {...row} />,
  ];

  return (
    <CampaignTabs tab="report">
      <Card>
        <Inline sx={{ p: 2, gap: 2, '& > .MuiAutocomplete-root': { flex: '0 1 200px' } }}>
          <OptionSelect
            label={text(query.months > 1 ? 'report.lastMonth' : 'month')}
            clearable={false}
            options={[
              { value: LAST_MONTH, label: translate('period.lastMonth') },
              ...offered.map((value) => ({ value, label: value })),
            ]}
            value={month}
            onChange={(value) => choose('month', value)}
          />
          <OptionSelect
            label={text('report.period')}
            clearable={false}
            options={PERIODS.map((count) => ({
              value: count,
              label: text('report.months', { count }),
            }))}
            value={query.months}
            onChange={(value) => choose('months', value)}
          />
          <Box sx={{ flexGrow: 1 }} />
          <Can verb="export" on="campaigns">
            <ExportButton
              read={sheet}
              of={{ resource: GRANT_COSTS, filter: query, secrets: [] }}
              disabled={!data}
            />
          </Can>
        </Inline>
        <Box sx={{ px: 2, pb: 3 }}>
          {rows.length > 0 && (
            <Typography variant="h1" component="p">
              <Cost {...sumOf(rows)} />
            </Typography>
          )}
          <Muted>{text('report.about')}</Muted>
          {data && <Coverage providers={data.providers} />}
        </Box>
        {rows.length === 0 ? (
          <CardMessage failed={failure !== undefined}>
            {failure ??
              (data ? (
                <EmptyNote of="report">{text('report.empty')}</EmptyNote>
              ) : (
                translate('crud.loading')
              ))}
          </CardMessage>
        ) : (
          <>
            <Box sx={CHARTS}>
              {query.months > 1 && (
                <Chart title={text('month')} rows={rows} keyOf={(row) => row.month} keepsOrder />
              )}
              <Chart
                title={text('operator')}
                rows={rows}
                keyOf={({ operatorId }) => operatorId}
                labelOf={operatorOf}
              />
              <Chart title={text('provider')} rows={rows} keyOf={providerOf} />
              <Chart title={text('currency')} rows={rows} keyOf={({ currency }) => currency} />
            </Box>
            <PlainTable<ReactNode[]>
              label={text('report.title')}
              rows={shown.map(cellsOf)}
              columns={HEADS.map((name, at) => ({ head: text(name), cell: (cells) => cells[at] }))}
            />
            {isPaged && <PagerBar {...paging} />}
          </>
        )}
      </Card>
    </CampaignTabs>
  );
}
