import { Box, Paper } from '@mui/material';
import { lazy, useMemo } from 'react';
import { useTranslate, type RaRecord } from 'react-admin';
import { useSearchParams } from 'react-router';
import { asList, asText, type Values } from '../../../../core/values';
import { DEFAULT_TYPE } from '../../../../domain/limits/limit';
import { GAPS, type Coverage } from '../../../../domain/limits/wire';
import { useCan } from '../../../api/authProvider';
import { useProvider } from '../../../api/dataProvider';
import { toastError } from '../../../api/toast';
import { useRead } from '../../../api/useRead';
import { EmptyNote } from '../../../crud/empty/EmptyNote';
import { MultiSelect, OptionSelect } from '../../../crud/inputs/OptionSelect';
import { PagerBar } from '../../../crud/list/Pager';
import { DialogHost, useDialog } from '../../../crud/useDialog';
import { CardMessage } from '../../../ui/layout';
import { PageActions } from '../../../ui/PageActions';
import { Reloading } from '../../../ui/ProgressBar';
import { BulkActions } from '../bulk/BulkActions';
import { useWritesLimits } from '../bulk/rights';
import { useCurrencies, useLimitTypes, useOperators, useTables } from '../options';
import { CoverageGrid } from './CoverageGrid';
import { gridOf, type Cell } from './grid';
import { GridToolbar, type Sheet } from './GridToolbar';
import { useSelection } from './useGridInput';

const LimitDialog = lazy(() => import('../editor/LimitDialog'));
const FillDialog = lazy(() => import('./FillDialog'));

interface Props {
  sheet: Sheet;
  coverage: Coverage;
  busy: boolean;
  setPage: (page: number) => void;
  onClear: () => void;
}

function OperatorCoverage({ sheet, coverage, busy, setPage, onClear }: Props) {
  const translate = useTranslate();
  const { operator, limitType } = sheet;
  const { page, perPage, totalCount: total } = coverage.pagination;
  const grid = useMemo(() => gridOf(coverage), [coverage]);
  const { open, reserve, close } = useDialog();
  const [provider, selection] = [useProvider(), useSelection(grid)];
  const [creates, fills] = [useCan('create', 'limits'), useWritesLimits()];
  // Cells are selected only to be filled.
  const offered = fills ? selection : undefined;

  function edit({ tableId, currency, limit }: Cell) {
    if (!limit) {
      const initial = { partnerId: operator, tableId, currency, limitType };
      if (creates) open(<LimitDialog initial={initial} onClose={close} />);
      return;
    }
    const show = reserve();
    provider
      .getOne<RaRecord>('limits', { id: limit.id })
      .then(({ data }) => show(<LimitDialog record={data} onClose={close} />), toastError);
  }

  function filled() {
    close();
    selection.replace([]);
  }
  const fill = () =>
    open(<FillDialog {...{ operator, limitType }} cells={selection.cells} onDone={filled} />);

  return (
    <>
      <GridToolbar {...{ sheet, grid }} selection={offered} onFill={fill} />
      <Reloading busy={busy}>
        {total > 0 ? (
          <CoverageGrid grid={grid} selection={offered} onOpen={edit} />
        ) : (
          <CardMessage>
            <EmptyNote of="tables" filtered onClear={onClear}>
              {translate('limitsCoverage.noneMatches')}
            </EmptyNote>
          </CardMessage>
        )}
      </Reloading>
      {total > perPage && <PagerBar {...{ page, perPage, total, setPage }} pageSize={perPage} />}
    </>
  );
}

const wholeNumber = (text: string | null) => (/^\d+$/.test(text ?? '') ? Number(text) : undefined);

const useCoverage = (asked: Values) =>
  useRead('getCoverage', asked, {
    withLists: true,
    on: ['limits'],
    enabled: asked.operator !== undefined,
    gcTime: 0,
    // The grid and its selection stay while another page of it loads.
    placeholderData(previous, before) {
      const { operator, limitType } = (before?.queryKey[2] ?? {}) as Values;
      return operator === asked.operator && limitType === asked.limitType ? previous : undefined;
    },
  });

const CONTROLS = {
  display: 'grid',
  gridTemplateColumns: { xs: '1fr', sm: '1fr 1fr', lg: '1.2fr 150px 1fr 1fr 1.4fr' },
  gap: 1.5,
  px: 2,
  pt: 2,
};

/** What the page shows is kept in the address. */
export default function CoveragePage() {
  const translate = useTranslate();
  const [query, setQuery] = useSearchParams();
  const operator = wholeNumber(query.get('operator'));
  const limitType = wholeNumber(query.get('limitType')) ?? DEFAULT_TYPE;
  const added = query.getAll('currency');
  const table = wholeNumber(query.get('table'));
  const only = GAPS.find((gap) => gap === query.get('only'));
  const page = Math.max(1, wholeNumber(query.get('page')) ?? 1);
  const view = { limitType, currency: added, table };
  const { data: coverage, failure, isFetching } = useCoverage({ operator, ...view, only, page });
  const currencies = useCurrencies();
  const own = new Set(coverage?.currencies.flatMap(({ code, isAdded }) => (isAdded ? [] : code)));

  function choose(name: string, chosen: unknown) {
    const next = new URLSearchParams(query);
    for (const stale of ['page', name]) next.delete(stale);
    for (const each of asList(chosen)) next.append(name, asText(each));
    setQuery(next, { replace: true });
  }
  const input = <Value,>(name: string, value: Value, label: string) => ({
    label: translate(label),
    value,
    onChange: (chosen: unknown) => choose(name, chosen),
  });
  const operators = useOperators(operator);
  const operatorInput = input('operator', operator, 'limitFields.partnerId');
  const typeInput = input('limitType', limitType, 'limitFields.limitType');
  const message = (text: string) => <CardMessage>{translate(text)}</CardMessage>;

  function content() {
    if (operator === undefined) return message('limitsCoverage.prompt');
    if (failure) return <CardMessage failed>{failure}</CardMessage>;
    if (!coverage) return message('crud.loading');
    if (coverage.tableCount === 0)
      return (
        <CardMessage>
          <EmptyNote of="tables">{translate('limitsCoverage.noTables')}</EmptyNote>
        </CardMessage>
      );
    return (
      <OperatorCoverage
        // The key keeps a selection from passing to another operator or type.
        key={`${operator} ${limitType}`}
        sheet={{ operator, ...view }}
        coverage={coverage}
        busy={isFetching}
        setPage={(next) => choose('page', next)}
        onClear={() =>
          setQuery([...query].filter(([name]) => !['table', 'only', 'page'].includes(name)))
        }
      />
    );
  }

  return (
    <DialogHost>
      <PageActions>
        <BulkActions />
      </PageActions>
      <Paper>
        <Box sx={CONTROLS}>
          <OptionSelect {...operatorInput} {...operators} required />
          <OptionSelect {...typeInput} {...useLimitTypes()} required />
          <OptionSelect {...input('table', table, 'limitFields.table')} {...useTables(table)} />
          <OptionSelect
            {...input('only', only, 'limitsCoverage.only')}
            options={GAPS.map((value) => ({
              value,
              label: translate(`limitsCoverage.with.${value}`),
            }))}
          />
          <MultiSelect
            {...input('currency', added, 'limitsCoverage.addCurrencies')}
            {...currencies}
            offered={currencies.options.filter(({ value }) => !own.has(String(value)))}
          />
        </Box>
        {content()}
      </Paper>
    </DialogHost>
  );
}
