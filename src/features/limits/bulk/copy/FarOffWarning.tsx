import { Alert, AlertTitle, Box, Button } from '@mui/material';
import { lazy } from 'react';
import { useGetList, useTranslate, type RaRecord } from 'react-admin';
import { asObject } from '../../../../../core/values';
import type { Money } from '../../../../../domain/limits/limit';
import { readSettings } from '../../../../../domain/limits/readSettings';
import type { CopyRequest } from '../../../../../domain/limits/wire';
import { catalog } from '../../../../../resources/catalog';
import { useCan } from '../../../../api/authProvider';
import { useDialog } from '../../../../crud/useDialog';
import { optionFor, type Option } from '../../../../crud/useOptions';
import { useCount } from '../../../../ui/format';
import { Inline } from '../../../../ui/layout';
import { useLimitTypes, useTables } from '../../options';
import { formatSpan, formatWorth, spanOf, type Span } from '../../preview/useDescriptions';

const DeriveDialog = lazy(() => import('../derive/DeriveDialog'));

type Values = Required<Omit<CopyRequest, 'fromOperator'>> & { fromOperator?: number };

/** Carries a copy's choices over to Derive, and says first which of them cannot come along. */
function DeriveInstead({ values }: { values: Values }) {
  const translate = useTranslate();
  const { open } = useDialog();
  const tables = useTables([...values.fromTables, ...values.toTables]).options;
  const limitTypes = useLimitTypes().options;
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
    <Inline sx={{ gap: 1.5, mt: 1 }}>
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
    </Inline>
  );
}

const EXAMPLE: Span = [1, 100];
const TARGETS_SHOWN = 3;

/** The lowest and highest amount of one source limit; an example until they are known. */
function useSourceSpan({ fromOperator, fromTables, fromCurrencies, fromLimitTypes }: Values): Span {
  const filter = {
    partnerId: [fromOperator],
    tableId: fromTables[0],
    currency: fromCurrencies[0],
    limitType: fromLimitTypes[0],
  };
  const { sort } = catalog.get('limits').list;
  const pagination = { page: 1, perPage: 1 };
  const { data } = useGetList<RaRecord>('limits', { filter, sort, pagination });
  const raw: unknown = data?.[0]?.settings;
  const { settings, problems } = readSettings(asObject(raw));
  return (Object.keys(problems).length === 0 && spanOf([settings])) || EXAMPLE;
}

/** `targets` are the target currencies whose value is far from the source's. */
export function FarOffWarning(props: { values: Values; from: Money; targets: Money[] }) {
  const { values, from, targets } = props;
  const translate = useTranslate();
  const counted = useCount();
  const canDerive = useCan('deriveLimits');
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
