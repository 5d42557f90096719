import { useTranslate } from 'react-admin';
import { isFarOff } from '../../../../../domain/limits/scaling';
import { useCan } from '../../../../api/authProvider';
import { MultiSelect } from '../../../../crud/inputs/MultiSelect';
import { useDialog } from '../../../../crud/useDialog';
import { useCurrencies, useLimitTypes, useMoney, useOperators } from '../../options';
import { useBulkWrite } from '../../preview/useBulkWrite';
import { BulkDialog, Panes, Tick } from '../BulkDialog';
import { SourceOperator } from '../SourceOperator';
import { FarOffWarning } from './FarOffWarning';
import { useCopyForm, type CopyForm } from './useCopyForm';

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

const CopyFields = ({ form }: { form: CopyForm }) => (
  <Panes from={<From form={form} />} to={<To form={form} />} />
);

export default function CopyDialog() {
  const translate = useTranslate();
  const title = translate('limitsBulk.copy');
  const previews = useCan('previews');
  const form = useCopyForm();
  const { values, request } = form;
  const { start, progress, preview } = useBulkWrite('copyLimits', {
    title: translate('limitsBulk.previewOf', { action: title }),
    onSuccess: useDialog().close,
  });

  const money = useMoney();
  const from = form.mirrorsCurrencies ? undefined : money.get(values.fromCurrencies[0] ?? '');
  const farOff = values.toCurrencies
    .flatMap((code) => money.get(code) ?? [])
    .filter(({ toEUR }) => from && isFarOff(from.toEUR, toEUR));

  return (
    <BulkDialog
      title={title}
      width={960}
      dirty={form.dirty}
      note={previews ? translate('limitsBulk.savePreviews') : undefined}
      progress={progress}
      preview={preview}
      footer={
        from && farOff.length > 0 && <FarOffWarning values={values} from={from} targets={farOff} />
      }
      action={{
        label: translate('crud.save'),
        disabled: !request,
        onClick: () => request && start(request),
      }}
    >
      <CopyFields form={form} />
    </BulkDialog>
  );
}
