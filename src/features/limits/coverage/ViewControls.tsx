import { Box } from '@mui/material';
import { useTranslate } from 'react-admin';
import { MultiSelect } from '../../../crud/inputs/MultiSelect';
import { OptionSelect } from '../../../crud/inputs/OptionSelect';
import { useCurrencies, useLimitTypes, useOperators } from '../options';
import type { View } from './useCoverage';

/** `own` are the currencies that have a column anyway. */
export function ViewControls({ view, own }: { view: View; own: string[] }) {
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
        label={translate('limitsCoverage.operator')}
        value={view.operator}
        onChange={(value) => view.change('operator', value)}
      />
      <OptionSelect
        {...limitTypes}
        required
        label={translate('limitsCoverage.limitType')}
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
