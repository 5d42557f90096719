import { Box, Paper } from '@mui/material';
import { useMemo } from 'react';
import { useTranslate } from 'react-admin';
import { useSearchParams } from 'react-router';
import { asList, asText } from '../../../../core/values';
import { EURO } from '../../../../domain/currencies/currency';
import { DEFAULT_TYPE } from '../../../../domain/limits/limit';
import { useRead } from '../../../api/useRead';
import { MultiSelect } from '../../../crud/inputs/MultiSelect';
import { OptionSelect } from '../../../crud/inputs/OptionSelect';
import { DialogHost } from '../../../crud/useDialog';
import { CardMessage } from '../../../ui/CardMessage';
import { PageActions } from '../../../ui/PageActions';
import { BulkActions } from '../bulk/BulkActions';
import { useCurrencies, useLimitTypes, useOperators, useTables } from '../options';
import { gridOf, inColumnOrder } from './grid';
import { OperatorCoverage } from './OperatorCoverage';

const wholeNumber = (text: string | null) => (/^\d+$/.test(text ?? '') ? Number(text) : undefined);

/** What the page shows, which is kept in the address. */
function useView() {
  const [query, setQuery] = useSearchParams();
  const added = useMemo(() => query.getAll('currency'), [query]);
  return {
    operator: wholeNumber(query.get('operator')),
    limitType: wholeNumber(query.get('limitType')) ?? DEFAULT_TYPE,
    /** Columns besides the operator's own. */
    added,
    change(name: 'operator' | 'limitType' | 'currency', value: unknown) {
      const next = new URLSearchParams(query);
      next.delete(name);
      for (const each of asList(value)) next.append(name, asText(each));
      setQuery(next, { replace: true });
    },
  };
}

type View = ReturnType<typeof useView>;

const useLimits = (operator: number | undefined, limitType: number) =>
  useRead(
    'getCoverage',
    { operator, limitType },
    { withLists: true, enabled: operator !== undefined, gcTime: 0 },
  );

function useCoverage({ operator, limitType, added }: View) {
  const tables = useTables();
  const { data: shown, error } = useLimits(operator, limitType);
  // A VIP type can be missing in any currency that the Default one has.
  const { data: ofDefault, error: usualError } = useLimits(operator, DEFAULT_TYPE);
  const [limits, usual] = [shown?.cells, ofDefault?.cells];
  const own = useMemo(
    () => inColumnOrder([...(limits ?? []), ...(usual ?? [])].map(({ currency }) => currency)),
    [limits, usual],
  );
  const grid = useMemo(() => {
    if (!limits || !usual || tables.loading) return undefined;
    const currencies = inColumnOrder([...own, ...added]);
    return gridOf(tables.options, currencies.length > 0 ? currencies : [EURO], limits);
  }, [limits, usual, own, added, tables.loading, tables.options]);
  return { grid, own, failure: (error ?? usualError)?.message ?? tables.failure };
}

/** `own` are the currencies that have a column anyway. */
function ViewControls({ view, own }: { view: View; own: string[] }) {
  const translate = useTranslate();
  const operators = useOperators();
  const limitTypes = useLimitTypes();
  const currencies = useCurrencies();
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: { xs: '1fr', sm: 'minmax(0, 260px) 160px minmax(160px, 420px)' },
        gap: 1.5,
        px: 2,
        pt: 2,
      }}
    >
      <OptionSelect
        {...operators}
        required
        label={translate('limitFields.partnerId')}
        value={view.operator}
        onChange={(value) => view.change('operator', value)}
      />
      <OptionSelect
        {...limitTypes}
        required
        label={translate('limitFields.limitType')}
        value={view.limitType}
        onChange={(value) => view.change('limitType', value)}
      />
      <MultiSelect
        {...currencies}
        offered={currencies.options.filter(({ value }) => !own.includes(String(value)))}
        label={translate('limitsCoverage.addCurrencies')}
        value={view.added}
        onChange={(value) => view.change('currency', value)}
      />
    </Box>
  );
}

export default function CoveragePage() {
  const translate = useTranslate();
  const view = useView();
  const { operator, limitType } = view;
  const { grid, own, failure } = useCoverage(view);
  const message = (text: string) => <CardMessage>{translate(text)}</CardMessage>;

  function content() {
    if (operator === undefined) return message('limitsCoverage.prompt');
    if (failure) return <CardMessage failed>{failure}</CardMessage>;
    if (!grid) return message('crud.loading');
    if (grid.rows.length === 0) return message('limitsCoverage.noTables');
    // The key keeps a selection from passing to another operator or type.
    return (
      <OperatorCoverage
        key={`${operator} ${limitType}`}
        operator={operator}
        limitType={limitType}
        grid={grid}
      />
    );
  }

  return (
    <DialogHost>
      <PageActions>
        <BulkActions />
      </PageActions>
      <Paper>
        <ViewControls view={view} own={own} />
        {content()}
      </Paper>
    </DialogHost>
  );
}
