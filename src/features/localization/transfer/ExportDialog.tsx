import { Button, Checkbox, FormControlLabel } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { LANGUAGE_CODE } from '../../../../domain/localization/languages';
import { useCapability } from '../../../api/capabilities';
import { download } from '../../../api/download';
import { toast } from '../../../ui/toast';
import { ChoiceField } from '../ChoiceField';
import { LanguageField } from '../LanguageField';
import { Modal } from '../../../ui/Modal';
import { useTexts } from '../useTexts';
import { useAfterSaves } from './useAfterSaves';

export function ExportDialog({ onClose }: { onClose: () => void }) {
  const text = useTexts();
  const [code, setCode] = useState('');
  const [format, setFormat] = useState('json');
  const [nested, setNested] = useState(false);
  const canNest = useCapability('translations') && format === 'json';
  const name = `${code}.${format}`;
  const { afterSaves, notice } = useAfterSaves();
  const { mutate, isPending } = useMutation({
    mutationFn: () =>
      afterSaves(async () => {
        const query = canNest && nested ? { nested } : {};
        await download(`/localization/export/${name}`, name, { query });
        onClose();
      }),
    onError: ({ message }) => toast.error(message),
  });
  return (
    <Modal
      title={text('export')}
      width={420}
      onClose={onClose}
      actions={
        <Button
          variant="contained"
          disabled={!LANGUAGE_CODE.test(code)}
          loading={isPending}
          onClick={() => mutate()}
        >
          {text('export')}
        </Button>
      }
    >
      <LanguageField code={code} onChange={setCode} />
      <ChoiceField
        label={text('transfer.format')}
        choices={['json', 'csv'].map((each) => [each, each.toUpperCase()])}
        value={format}
        onChange={setFormat}
      />
      {canNest && (
        <FormControlLabel
          label={text('transfer.nested')}
          control={<Checkbox checked={nested} onChange={(_, checked) => setNested(checked)} />}
        />
      )}
      {notice}
    </Modal>
  );
}
