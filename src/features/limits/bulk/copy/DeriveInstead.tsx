import { Box, Button } from '@mui/material';
import { lazy } from 'react';
import { useTranslate } from 'react-admin';
import { useDialog } from '../../../../crud/useDialog';
import { optionFor, type Option } from '../../../../crud/useOptions';
import { useLimitTypes, useTables } from '../../options';
import type { CopyForm } from './useCopyForm';

const DeriveDialog = lazy(() => import('../derive/DeriveDialog'));

/** Carries a copy's choices over to Derive, and says first which of them cannot come along. */
export function DeriveInstead({ values }: Pick<CopyForm, 'values'>) {
  const translate = useTranslate();
  const { open } = useDialog();
  const [tables, limitTypes] = [useTables().options, useLimitTypes().options];
  const carriedOver = {
    fromOperator: values.fromOperator,
    fromCurrency: values.fromCurrencies[0],
    tables: values.fromTables,
    limitTypes: values.fromLimitTypes,
    toOperators: values.toOperators,
    toCurrencies: values.toCurrencies,
    rewriteExisting: values.rewriteExisting,
  };

  function dropped(text: string, options: Option[], sources: number[], targets: number[]) {
    const names = (ids: number[]) => ids.map((id) => optionFor(options, id).label).join(', ');
    const lost = targets.filter((id) => !sources.includes(id));
    return lost.length > 0 && translate(text, { kept: names(sources), lost: names(lost) });
  }
  const losses = [
    dropped('limitsCopy.dropsTables', tables, values.fromTables, values.toTables),
    dropped('limitsCopy.dropsTypes', limitTypes, values.fromLimitTypes, values.toLimitTypes),
    values.removeExtraLimits && translate('limitsCopy.dropsRemoval'),
  ].filter((loss) => loss !== false);

  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1.5, mt: 1 }}>
      <Button variant="outlined" onClick={() => open(<DeriveDialog initial={carriedOver} />)}>
        {translate('limitsCopy.deriveInstead')}
      </Button>
      <Box sx={{ flex: '1 1 260px' }}>
        {translate('limitsCopy.deriveKeepsPlace')}
        {losses.map((loss) => (
          <Box key={loss} sx={{ fontWeight: 600 }}>
            {loss}
          </Box>
        ))}
      </Box>
    </Box>
  );
}
