import { Alert, AlertTitle, Box } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useTranslate } from 'react-admin';
import { isObject } from '../../../../../core/values';
import type { Money } from '../../../../../domain/limits/limit';
import { readSettings } from '../../../../../domain/limits/readSettings';
import { catalog } from '../../../../../resources/catalog';
import { useCapability } from '../../../../api/capabilities';
import { fetchPage } from '../../../../api/wireLists';
import { useCount } from '../../../../ui/useCount';
import { formatSpan, formatWorth, spanOf, type Span } from '../../preview/useDescriptions';
import { DeriveInstead } from './DeriveInstead';
import type { CopyForm } from './useCopyForm';

const EXAMPLE: Span = [1, 100];
const TARGETS_SHOWN = 3;

type Values = CopyForm['values'];

/** The lowest and highest amount of one source limit; an example until they are known. */
function useSourceSpan({ fromOperator, fromTables, fromCurrencies, fromLimitTypes }: Values): Span {
  const query = {
    limit: 1,
    offset: 0,
    direction: 'ASC',
    partnerId: [fromOperator],
    tableId: fromTables[0],
    currency: fromCurrencies[0],
    limitType: fromLimitTypes[0],
  };
  const { data } = useQuery({
    queryKey: ['limits', 'options', 'sample', query],
    queryFn: ({ signal }) => fetchPage(catalog.get('limits'), '/limits', query, signal),
  });
  const raw: unknown = data?.records[0]?.settings;
  const { settings, problems } = readSettings(isObject(raw) ? raw : {});
  return (Object.keys(problems).length === 0 && spanOf([settings])) || EXAMPLE;
}

interface Props {
  values: Values;
  from: Money;
  /** The target currencies whose value is far from the source's. */
  targets: Money[];
}

export function FarOffWarning({ values, from, targets }: Props) {
  const translate = useTranslate();
  const counted = useCount();
  const canDerive = useCapability('limits');
  const span = useSourceSpan(values);
  const inWords = ({ code, toEUR }: Money) => ({
    amounts: `${code} ${formatSpan(span)}`,
    worth: formatWorth(span, toEUR),
  });

  return (
    <Alert severity="warning">
      <AlertTitle>{translate('limitsCopy.farOff')}</AlertTitle>
      {translate('limitsCopy.wouldBe', inWords(from))}
      <Box component="ul" sx={{ my: 0.5, pl: 2.5 }}>
        {targets.slice(0, TARGETS_SHOWN).map((target) => (
          <li key={target.code}>{translate('limitsCopy.becomes', inWords(target))}</li>
        ))}
        {targets.length > TARGETS_SHOWN && (
          <li>{counted('limitsPreview.andMore', targets.length - TARGETS_SHOWN)}</li>
        )}
      </Box>
      {canDerive && <DeriveInstead values={values} />}
    </Alert>
  );
}
