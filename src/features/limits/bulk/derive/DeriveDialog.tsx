import { Alert, Box } from '@mui/material';
import { useTranslate } from 'react-admin';
import { CheckboxInput } from '../../../../../core/fields/choice/view';
import { asText } from '../../../../../core/values';
import { EURO } from '../../../../../domain/currencies/currency';
import type { DeriveRequest, LimitsPreview } from '../../../../../domain/limits/wire';
import { wasCanceled } from '../../../../api/ApiError';
import { useProvider } from '../../../../api/dataProvider';
import type { Call } from '../../../../api/http';
import { pause } from '../../../../api/tabLock';
import { useRead } from '../../../../api/useRead';
import { MultiSelect, OptionSelect } from '../../../../crud/inputs/OptionSelect';
import { Can } from '../../../../ui/Can';
import { useCurrencies, useLimitTypes, useOperators, useTables } from '../../options';
import {
  Panes,
  RequestDialog,
  SELECT_ROW,
  SourceOperator,
  useChoices,
  useSource,
} from '../BulkDialog';
import { MultiplierTable, readOverride } from './MultiplierTable';

const NO_CHOICES = {
  fromCurrency: EURO,
  toOperators: [] as number[],
  toCurrencies: [] as string[],
  tables: [] as number[],
  limitTypes: [] as number[],
  rewriteExisting: false,
  onlyExisting: false,
  /** As typed, by currency. */
  overrides: {} as Record<string, string>,
};

type DeriveChoices = typeof NO_CHOICES & { fromOperator?: number };

/** What the round multipliers depend on. Undefined until enough is chosen. */
function targetsOf(choices: DeriveChoices): DeriveRequest | undefined {
  const { fromOperator, fromCurrency, toOperators, toCurrencies, tables, limitTypes } = choices;
  if (toOperators.length === 0 || toCurrencies.length === 0) return undefined;
  return {
    fromOperator,
    fromCurrency,
    toOperators,
    toCurrencies,
    ...(tables.length > 0 && { tables }),
    ...(limitTypes.length > 0 && { limitTypes }),
  };
}

/** Undefined until enough is chosen, and while an override is no number. */
function requestOf(choices: DeriveChoices): DeriveRequest | undefined {
  const targets = targetsOf(choices);
  const multipliers: Record<string, number> = {};
  for (const currency of choices.toCurrencies) {
    const override = readOverride(choices.overrides[currency]);
    if (typeof override === 'string') return undefined;
    if (override) multipliers[currency] = override;
  }
  const { onlyExisting, rewriteExisting } = choices;
  return (
    targets && {
      ...targets,
      multipliers,
      ...(onlyExisting ? { onlyExisting } : { rewriteExisting }),
    }
  );
}

/** A dry run can be heavy, so it waits until choosing has paused. */
const PAUSE_MS = 400;

/** The server picks them, because they depend on every amount of the source. */
function useRoundMultipliers(body: DeriveRequest | undefined) {
  const provider = useProvider();
  async function read(_: void, { signal }: Call) {
    await pause(PAUSE_MS);
    signal?.throwIfAborted();
    return body && ((await provider.deriveLimits(body, { signal, dryRun: true })) as LimitsPreview);
  }
  const options = { key: ['limits', 'multipliers', body], enabled: body !== undefined, gcTime: 0 };
  const { data, isFetching, error } = useRead(read, undefined, options);
  return { multipliers: data?.multipliers ?? [], loading: isFetching, refusal: error };
}

export default function DeriveDialog({ initial }: { initial?: Partial<DeriveChoices> }) {
  const translate = useTranslate();
  const { choices, change, input, dirty } = useChoices<DeriveChoices>(NO_CHOICES, initial);
  const { refusal, ...round } = useRoundMultipliers(targetsOf(choices));
  const source = useSource(choices.fromOperator);
  const [tables, currencies] = [useTables(choices.tables), useCurrencies()];
  const isOwn = choices.fromOperator === undefined;
  const held = new Set(source.currencies.map(({ value }) => value));
  const override = (overrides: Record<string, string>) => change({ overrides });
  const allOfSource = translate('limitsDerive.allOfSource');

  const from = (
    <>
      <SourceOperator
        value={choices.fromOperator}
        source={source}
        hint={isOwn ? translate('limitsDerive.ownLimits') : undefined}
        onChange={(fromOperator) => change({ fromOperator, tables: [] })}
      />
      <Box sx={SELECT_ROW}>
        <OptionSelect
          {...input('fromCurrency')}
          {...currencies}
          required
          options={currencies.options.filter(({ value }) => isOwn || held.has(String(value)))}
          // A multiplier means nothing for another source currency.
          onChange={(code) => change({ fromCurrency: asText(code), overrides: {} })}
        />
      </Box>
      <MultiSelect {...input('tables')} {...(isOwn ? tables : source.tables)} hint={allOfSource} />
      <MultiSelect {...input('limitTypes')} {...useLimitTypes()} hint={allOfSource} />
    </>
  );
  const to = (
    <>
      <MultiSelect {...input('toOperators')} {...useOperators(choices.toOperators)} required />
      <MultiSelect {...input('toCurrencies')} {...currencies} required />
      <Can verb="edit" on="limits">
        <CheckboxInput
          {...input('rewriteExisting')}
          {...(choices.onlyExisting && { value: true, disabled: true })}
          hint={translate('limitsBulk.rewriteHint')}
        />
        <CheckboxInput
          {...input('onlyExisting')}
          hint={translate('limitsDerive.onlyExistingHint')}
        />
      </Can>
    </>
  );
  return (
    <RequestDialog
      method="deriveLimits"
      request={requestOf(choices)}
      title={translate('limitsBulk.derive')}
      width={960}
      dirty={dirty}
      note={translate('limitsBulk.previewFirst')}
    >
      <Box sx={{ color: 'text.secondary' }}>{translate('limitsDerive.intro')}</Box>
      <Panes from={from} to={to} />
      {refusal && (
        <Alert severity={wasCanceled(refusal) ? 'info' : 'error'}>{refusal.message}</Alert>
      )}
      {choices.toCurrencies.length > 0 && (
        <MultiplierTable {...round} choices={choices} onChange={override} />
      )}
    </RequestDialog>
  );
}
