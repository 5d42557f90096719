import { useTranslate } from 'react-admin';
import { MultiSelect } from '../../../../crud/inputs/MultiSelect';
import { useCurrencies, useLimitTypes, useOperators } from '../../options';
import { Panes } from '../Panes';
import { SourceOperator } from '../SourceOperator';
import { Tick } from '../Tick';
import type { CopyForm } from './useCopyForm';

function From({ form }: { form: CopyForm }) {
  const translate = useTranslate();
  const { values, change, source, sourceCurrencies } = form;
  const disabled = values.fromOperator === undefined;
  const isLocked = sourceCurrencies.offered.length < sourceCurrencies.options.length;
  return (
    <>
      <SourceOperator value={values.fromOperator} source={source} onChange={form.chooseSource} />
      <MultiSelect
        {...source.status}
        label={translate('limitsCopy.sourceTables')}
        disabled={disabled}
        options={source.tables}
        value={values.fromTables}
        onChange={(fromTables) => change({ fromTables })}
      />
      <MultiSelect
        {...sourceCurrencies}
        label={translate('limitsCopy.sourceCurrencies')}
        hint={isLocked ? translate('limitsCopy.sameType') : undefined}
        disabled={disabled}
        onChange={(fromPairs) => change({ fromPairs })}
      />
    </>
  );
}

function To({ form }: { form: CopyForm }) {
  const translate = useTranslate();
  const { values, change, mirrorsTables, mirrorsCurrencies, keepsFamily } = form;
  const tablesHint = mirrorsTables ? 'mirrorsTables' : keepsFamily ? 'sameFamily' : undefined;
  return (
    <>
      <MultiSelect
        {...useOperators()}
        label={translate('limitsBulk.targetOperators')}
        value={values.toOperators}
        onChange={(toOperators) => change({ toOperators })}
      />
      <MultiSelect
        {...form.targetTables}
        label={translate('limitsCopy.targetTables')}
        hint={tablesHint && translate(`limitsCopy.${tablesHint}`)}
        disabled={mirrorsTables}
        value={values.toTables}
        onChange={(toTables) => change({ toTables })}
      />
      <MultiSelect
        {...useCurrencies()}
        label={translate('limitsBulk.targetCurrencies')}
        hint={mirrorsCurrencies ? translate('limitsCopy.mirrorsCurrencies') : undefined}
        disabled={mirrorsCurrencies}
        value={values.toCurrencies}
        onChange={(toCurrencies) => change({ toCurrencies })}
      />
      <MultiSelect
        {...useLimitTypes()}
        label={translate('limitsCopy.targetTypes')}
        disabled={values.fromCurrencies.length !== 1}
        value={values.toLimitTypes}
        onChange={(toLimitTypes) => change({ toLimitTypes })}
      />
      <Tick
        label={translate('limitsBulk.rewrite')}
        hint={translate('limitsBulk.rewriteHint')}
        checked={values.rewriteExisting}
        onChange={(rewriteExisting) => change({ rewriteExisting })}
      />
      <Tick
        label={translate('limitsCopy.removeExtra')}
        hint={translate('limitsCopy.removeExtraHint')}
        checked={values.removeExtraLimits}
        onChange={(removeExtraLimits) => change({ removeExtraLimits })}
      />
    </>
  );
}

export const CopyFields = ({ form }: { form: CopyForm }) => (
  <Panes from={<From form={form} />} to={<To form={form} />} />
);
