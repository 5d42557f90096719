import { useTranslate } from 'react-admin';
import { isFarOff } from '../../../../../domain/limits/scaling';
import { useCapability } from '../../../../api/capabilities';
import { useDialog } from '../../../../crud/useDialog';
import { useMoney } from '../../options';
import { useBulkWrite } from '../../preview/useBulkWrite';
import { BulkDialog } from '../BulkDialog';
import { CopyFields } from './CopyFields';
import { FarOffWarning } from './FarOffWarning';
import { useCopyForm } from './useCopyForm';

export default function CopyDialog() {
  const translate = useTranslate();
  const title = translate('limitsBulk.copy');
  const previews = useCapability('limits');
  const form = useCopyForm();
  const { values, request } = form;
  const { start, progress, preview } = useBulkWrite({
    title: translate('limitsBulk.previewOf', { action: title }),
    onDone: useDialog().close,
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
        onClick: () => start({ path: '/limits/copy', body: request }),
      }}
    >
      <CopyFields form={form} />
    </BulkDialog>
  );
}
