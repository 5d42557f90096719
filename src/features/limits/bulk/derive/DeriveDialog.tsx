import { Alert, Box } from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { asText, sameValue } from '../../../../../core/values';
import type { DeriveRequest, LimitsPreview } from '../../../../../domain/limits/wire';
import { useProvider } from '../../../../api/dataProvider';
import type { Call } from '../../../../api/http';
import { useRead } from '../../../../api/useRead';
import { MultiSelect } from '../../../../crud/inputs/MultiSelect';
import { OptionSelect } from '../../../../crud/inputs/OptionSelect';
import { useDialog } from '../../../../crud/useDialog';
import { useCurrencies, useLimitTypes, useOperators, useTables } from '../../options';
import { useBulkWrite } from '../../preview/useBulkWrite';
import { BulkDialog, Panes, Tick } from '../BulkDialog';
import { SELECT_ROW, SourceOperator, useSource } from '../SourceOperator';
import { NO_CHOICES, requestOf, targetsOf, type DeriveChoices } from './choices';
import { MultiplierTable } from './MultiplierTable';

/** A dry run can be heavy, so it waits until choosing has paused. */
const PAUSE_MS = 400;

/** The server picks them, because they depend on every amount of the source. */
function useRoundMultipliers(body: DeriveRequest | undefined) {
  const provider = useProvider();
  async function read(_: void, { signal }: Call) {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    signal?.throwIfAborted();
    return body && ((await provider.deriveLimits(body, { signal, dryRun: true })) as LimitsPreview);
  }
  const key = ['limits', 'multipliers', body];
  const { data, isFetching, failure } = useRead(read, undefined, {
    key,
    enabled: body !== undefined,
    gcTime: 0,
  });
  return { multipliers: data?.multipliers ?? [], loading: isFetching, refusal: failure };
}

interface Props {
  choices: DeriveChoices;
  onChange: (change: Partial<DeriveChoices>) => void;
}

function DeriveFields({ choices, onChange }: Props) {
  const translate = useTranslate();
  const { fromOperator } = choices;
  const source = useSource(fromOperator);
  const [operators, tables, currencies] = [useOperators(), useTables(), useCurrencies()];
  const limitTypes = useLimitTypes();
  const isOwn = fromOperator === undefined;
  const held = new Set(source.currencies.map(({ value }) => value));
  const allOfSource = translate('limitsDerive.allOfSource');

  const from = (
    <>
      <SourceOperator
        value={fromOperator}
        source={source}
        hint={isOwn ? translate('limitsDerive.ownLimits') : undefined}
        onChange={(operator) => onChange({ fromOperator: operator, tables: [] })}
      />
      <Box sx={SELECT_ROW}>
        <OptionSelect
          {...currencies}
          required
          label={translate('limitsDerive.sourceCurrency')}
          options={currencies.options.filter(({ value }) => isOwn || held.has(String(value)))}
          value={choices.fromCurrency}
          // A multiplier means nothing for another source currency.
          onChange={(code) => onChange({ fromCurrency: asText(code), overrides: {} })}
        />
      </Box>
      <MultiSelect
        {...(isOwn ? tables : { ...source.status, options: source.tables })}
        label={translate('limitsBulk.tables')}
        hint={allOfSource}
        value={choices.tables}
        onChange={(chosen) => onChange({ tables: chosen })}
      />
      <MultiSelect
        {...limitTypes}
        label={translate('limitsDerive.limitTypes')}
        hint={allOfSource}
        value={choices.limitTypes}
        onChange={(chosen) => onChange({ limitTypes: chosen })}
      />
    </>
  );
  const to = (
    <>
      <MultiSelect
        {...operators}
        required
        label={translate('limitsBulk.targetOperators')}
        value={choices.toOperators}
        onChange={(toOperators) => onChange({ toOperators })}
      />
      <MultiSelect
        {...currencies}
        required
        label={translate('limitsBulk.targetCurrencies')}
        value={choices.toCurrencies}
        onChange={(toCurrencies) => onChange({ toCurrencies })}
      />
      <Tick
        label={translate('limitsBulk.rewrite')}
        hint={translate('limitsBulk.rewriteHint')}
        checked={choices.rewriteExisting}
        onChange={(rewriteExisting) => onChange({ rewriteExisting })}
      />
    </>
  );
  return <Panes from={from} to={to} />;
}

export default function DeriveDialog({ initial }: { initial?: Partial<DeriveChoices> }) {
  const translate = useTranslate();
  const title = translate('limitsBulk.derive');
  const [choices, setChoices] = useState({ ...NO_CHOICES, ...initial });
  const change = (part: Partial<DeriveChoices>) => setChoices({ ...choices, ...part });
  const { refusal, ...round } = useRoundMultipliers(targetsOf(choices));
  const { start, progress, preview } = useBulkWrite('deriveLimits', {
    title: translate('limitsBulk.previewOf', { action: title }),
    onSuccess: useDialog().close,
  });
  const body = requestOf(choices);

  return (
    <BulkDialog
      title={title}
      width={960}
      dirty={!sameValue(choices, NO_CHOICES)}
      note={translate('limitsBulk.previewFirst')}
      progress={progress}
      preview={preview}
      action={{
        label: translate('limitsDerive.preview'),
        disabled: !body,
        onClick: () => body && start(body),
      }}
    >
      <Box sx={{ color: 'text.secondary' }}>{translate('limitsDerive.intro')}</Box>
      <DeriveFields choices={choices} onChange={change} />
      {refusal && <Alert severity="error">{refusal}</Alert>}
      {choices.toCurrencies.length > 0 && (
        <MultiplierTable
          {...round}
          choices={choices}
          onOverride={(currency, typed) =>
            change({ overrides: { ...choices.overrides, [currency]: typed } })
          }
        />
      )}
    </BulkDialog>
  );
}
