import { Box, Button, Paper } from '@mui/material';
import { lazy, useMemo } from 'react';
import { useTranslate, type RaRecord } from 'react-admin';
import { useSearchParams } from 'react-router';
import { asList, asText } from '../../../../core/values';
import { EURO } from '../../../../domain/currencies/currency';
import { DEFAULT_TYPE } from '../../../../domain/limits/limit';
import { catalog } from '../../../../resources/catalog';
import { useProvider } from '../../../api/dataProvider';
import { messageOf } from '../../../api/messageOf';
import { toast } from '../../../api/toast';
import { useRead } from '../../../api/useRead';
import { MultiSelect, OptionSelect } from '../../../crud/inputs/OptionSelect';
import { useResourceOptions } from '../../../crud/useOptions';
import { DialogHost, useDialog } from '../../../crud/useDialog';
import { useCount } from '../../../ui/format';
import { CardMessage, FRAMED, Inline } from '../../../ui/layout';
import { PageActions } from '../../../ui/PageActions';
import { BulkActions } from '../bulk/BulkActions';
import { useCurrencies, useLimitTypes, useOperators } from '../options';
import { CoverageGrid } from './CoverageGrid';
import { gridOf, inColumnOrder, STATES, type Cell, type CellState, type Grid } from './grid';
import { stateStyle } from './gridStyle';
import { useSelection, type Selection } from './useGridInput';

const LEGEND = {
  m: 0,
  mr: 'auto',
  p: 0,
  listStyle: 'none',
  fontSize: '0.8125rem',
  '& li': { ...FRAMED, px: 1.25, py: 0.5 },
};

/** The totals, which are also the legend, and what can be done with a selection. */
function GridToolbar(props: { grid: Grid; selection: Selection; onFill: () => void }) {
  const { grid, selection, onFill } = props;
  const { replace } = selection;
  const [translate, counted] = [useTranslate(), useCount()];
  const cellsThatAre = (state: CellState) => grid.cells.filter((cell) => cell.state === state);
  const count = selection.cells.length;
  const selectButton = (label: string, cells: Cell[], disabled = cells.length === 0) => (
    <Button size="small" color="inherit" disabled={disabled} onClick={() => replace(cells)}>
      {translate(`limitsCoverage.${label}`)}
    </Button>
  );
  return (
    <Inline sx={{ px: 2, py: 1.25, borderTop: 1, borderColor: 'divider' }}>
      <Inline
        component="ul"
        aria-label={translate('limitsCoverage.totals')}
        sx={[stateStyle, LEGEND]}
      >
        {STATES.map((state) => {
          const total = cellsThatAre(state).length;
          return (
            <li key={state} className={total > 0 ? state : undefined}>
              {counted(`limitsCoverage.totalOf.${state}`, total)}
            </li>
          );
        })}
      </Inline>
      {selectButton('selectMissing', cellsThatAre('missing'))}
      {selectButton('selectSuspicious', cellsThatAre('suspicious'))}
      {selectButton('clear', [], count === 0)}
      <Button size="small" variant="contained" disabled={count === 0} onClick={onFill}>
        {translate(count > 0 ? 'limitsCoverage.fillCount' : 'limitsCoverage.fill', { count })}
      </Button>
    </Inline>
  );
}

const LimitDialog = lazy(() => import('../editor/LimitDialog'));
const FillDialog = lazy(() => import('./FillDialog'));

function OperatorCoverage({ grid, ...view }: { grid: Grid; operator: number; limitType: number }) {
  const { operator, limitType } = view;
  const { open, reserve, close } = useDialog();
  const [provider, selection] = [useProvider(), useSelection(grid)];

  function edit({ tableId, currency, limit }: Cell) {
    if (!limit) {
      const initial = { partnerId: operator, tableId, currency, limitType };
      return open(<LimitDialog initial={initial} onClose={close} />);
    }
    const show = reserve();
    provider.getOne<RaRecord>('limits', { id: limit.id }).then(
      ({ data }) => show(<LimitDialog record={data} onClose={close} />),
      (error: unknown) => toast.error(messageOf(error)),
    );
  }

  function filled() {
    close();
    selection.replace([]);
  }
  const fill = () => open(<FillDialog {...view} cells={selection.cells} onDone={filled} />);

  return (
    <>
      <GridToolbar grid={grid} selection={selection} onFill={fill} />
      <CoverageGrid grid={grid} selection={selection} onOpen={edit} />
    </>
  );
}

const wholeNumber = (text: string | null) => (/^\d+$/.test(text ?? '') ? Number(text) : undefined);

const useLimits = (operator: number | undefined, limitType: number) =>
  useRead(
    'getCoverage',
    { operator, limitType },
    { withLists: true, enabled: operator !== undefined, gcTime: 0 },
  );

/** `added` are the columns besides the operator's `own` currencies. */
function useCoverage(operator: number | undefined, limitType: number, added: string[]) {
  const { options: tables, error: tablesError } = useResourceOptions(
    operator === undefined ? undefined : catalog.get('tables'),
  );
  const { data: shown, error } = useLimits(operator, limitType);
  // A VIP type can be missing in any currency that the Default one has.
  const { data: ofDefault, error: usualError } = useLimits(operator, DEFAULT_TYPE);
  const [limits, usual] = [shown?.cells, ofDefault?.cells];
  const own = useMemo(
    () => inColumnOrder([...(limits ?? []), ...(usual ?? [])].map(({ currency }) => currency)),
    [limits, usual],
  );
  const grid = useMemo(() => {
    if (!limits || !usual || !tables) return undefined;
    const currencies = inColumnOrder([...own, ...added]);
    return gridOf(tables, currencies.length > 0 ? currencies : [EURO], limits);
  }, [limits, usual, own, added, tables]);
  return { grid, own, failure: (error ?? usualError ?? tablesError)?.message };
}

const CONTROLS = {
  display: 'grid',
  gridTemplateColumns: { xs: '1fr', sm: 'minmax(0, 260px) 160px minmax(160px, 420px)' },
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
  const added = useMemo(() => query.getAll('currency'), [query]);
  const { grid, own, failure } = useCoverage(operator, limitType, added);
  const currencies = useCurrencies();

  const input = <Value,>(name: string, value: Value, label: string) => ({
    label: translate(label),
    value,
    onChange: (chosen: unknown) => {
      const next = new URLSearchParams(query);
      next.delete(name);
      for (const each of asList(chosen)) next.append(name, asText(each));
      setQuery(next, { replace: true });
    },
  });
  const operators = useOperators(operator);
  const operatorInput = input('operator', operator, 'limitFields.partnerId');
  const typeInput = input('limitType', limitType, 'limitFields.limitType');
  const message = (text: string) => <CardMessage>{translate(text)}</CardMessage>;

  function content() {
    if (operator === undefined) return message('limitsCoverage.prompt');
    if (failure) return <CardMessage failed>{failure}</CardMessage>;
    if (!grid) return message('crud.loading');
    if (grid.rows.length === 0) return message('limitsCoverage.noTables');
    // The key keeps a selection from passing to another operator or type.
    return <OperatorCoverage key={`${operator} ${limitType}`} {...{ operator, limitType, grid }} />;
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
          <MultiSelect
            {...input('currency', added, 'limitsCoverage.addCurrencies')}
            {...currencies}
            offered={currencies.options.filter(({ value }) => !own.includes(String(value)))}
          />
        </Box>
        {content()}
      </Paper>
    </DialogHost>
  );
}
