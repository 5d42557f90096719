import { Alert, Button } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { CheckboxInput } from '../../../../core/fields/choice/view';
import { asText } from '../../../../core/values';
import { LANGUAGE_CODE, type DeployReport } from '../../../../domain/localization/wire';
import { useCan } from '../../../api/authProvider';
import { useProvider } from '../../../api/dataProvider';
import { Stored } from '../../../api/requests';
import { toast } from '../../../api/toast';
import { useOperation } from '../../../api/useOperation';
import { OptionSelect } from '../../../crud/inputs/OptionSelect';
import { eachInOwnWords } from '../../../i18n/language';
import { ConfirmDialog } from '../../../ui/ConfirmDialog';
import { Modal } from '../../../ui/LargeDialog';
import { LanguageField } from '../fields';
import { discardDrafts, finishSaving } from '../grid/drafts';
import { useTexts } from '../useTexts';

/** For a call that publishes the stored texts, which must be those on screen. Render `notice`. */
function useAfterSaves() {
  const text = useTexts();
  const [unsaved, setUnsaved] = useState<string[]>([]);
  function discard() {
    discardDrafts();
    setUnsaved([]);
  }
  return {
    /** Gives nothing, and makes no call, if a text could not be saved. */
    afterSaves: async <Result,>(call: () => Promise<Result>) => {
      const cells = await finishSaving();
      setUnsaved(cells);
      return cells.length === 0 ? call() : undefined;
    },
    notice: unsaved.length > 0 && (
      <Alert severity="error">
        {text('unsaved.stopped')}
        <ul>
          {unsaved.map((cell) => (
            <li key={cell}>{cell}</li>
          ))}
        </ul>
        <Button color="inherit" variant="outlined" size="small" onClick={discard}>
          {text('unsaved.discard')}
        </Button>
      </Alert>
    ),
  };
}

const FORMATS = ['json', 'csv', 'xlsx'].map((value) => ({ value, label: value.toUpperCase() }));

export function ExportDialog({ onClose }: { onClose: () => void }) {
  const text = useTexts();
  const [code, setCode] = useState('');
  const [format, setFormat] = useState('json');
  const [nested, setNested] = useState(false);
  const isBundled = useCan('getLanguages');
  const canNest = isBundled && format === 'json';
  const provider = useProvider();
  const { afterSaves, notice } = useAfterSaves();
  const { mutate, isPending } = useMutation({
    mutationFn: () =>
      afterSaves(async () => {
        const file = `${code}.${format}`;
        await provider.exportTranslations({ file, ...(canNest && nested && { nested }) });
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
      <OptionSelect
        clearable={false}
        label={text('transfer.format')}
        options={FORMATS.filter(({ value }) => isBundled || value !== 'xlsx')}
        value={format}
        onChange={(chosen) => setFormat(asText(chosen))}
      />
      {canNest && (
        <CheckboxInput
          label={text('transfer.nested')}
          value={nested}
          onChange={(on) => setNested(on === true)}
        />
      )}
      {notice}
    </Modal>
  );
}

export function DeployDialog({ onClose }: { onClose: () => void }) {
  const text = useTexts();
  const { afterSaves, notice } = useAfterSaves();
  const provider = useProvider();
  const [report, setReport] = useState<DeployReport>();
  const { run, busy } = useOperation(() => afterSaves(provider.deployTranslations), {
    success: false,
    onSuccess: setReport,
  });
  const deploy = () => void run().then(({ error }) => error instanceof Stored && onClose());

  return report ? (
    <Modal title={text('deploy')} width={480} onClose={onClose}>
      {(['deployed', 'failed', 'errors'] as const)
        .filter((part) => report[part].length > 0)
        .map((part) => (
          <Alert key={part} severity={part === 'deployed' ? 'success' : 'error'}>
            {text(`deployment.${part}`, {
              list:
                part === 'errors'
                  ? eachInOwnWords(report.errors, report.errorFaults).join('; ')
                  : report[part].join(', '),
            })}
          </Alert>
        ))}
    </Modal>
  ) : (
    <ConfirmDialog
      open
      busy={busy}
      title={text('deployment.question')}
      input={notice}
      confirmLabel={text('deploy')}
      onConfirm={deploy}
      onClose={onClose}
    >
      {text('deployment.effect')}
    </ConfirmDialog>
  );
}
