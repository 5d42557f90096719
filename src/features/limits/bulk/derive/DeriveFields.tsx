import { Box } from '@mui/material';
import { useTranslate } from 'react-admin';
import { asText } from '../../../../../core/values';
import { MultiSelect } from '../../../../crud/inputs/MultiSelect';
import { OptionSelect } from '../../../../crud/inputs/OptionSelect';
import { useCurrencies, useLimitTypes, useOperators, useTables } from '../../options';
import { Panes } from '../Panes';
import { SELECT_ROW, SourceOperator } from '../SourceOperator';
import { Tick } from '../Tick';
import { useSource } from '../useSource';
import type { DeriveChoices } from './choices';

interface Props {
  choices: DeriveChoices;
  onChange: (change: Partial<DeriveChoices>) => void;
}

export function DeriveFields({ choices, onChange }: Props) {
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
