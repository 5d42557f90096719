import { Alert } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import type { DeployReport } from '../../../../domain/localization/wire';
import { request } from '../../../api/http';
import { inOwnWords } from '../../../i18n/language';
import { ConfirmDialog } from '../../../ui/ConfirmDialog';
import { toastFailedWrite } from '../../../ui/toastFailedWrite';
import { Modal } from '../../../ui/Modal';
import { useTexts } from '../useTexts';
import { useAfterSaves } from './useAfterSaves';

export function DeployDialog({ onClose }: { onClose: () => void }) {
  const text = useTexts();
  const { afterSaves, notice } = useAfterSaves();
  const deployment = useMutation({
    mutationFn: () =>
      afterSaves(
        () => request('/localization/deploy', { method: 'POST' }) as Promise<DeployReport>,
      ),
    onError: (error) => toastFailedWrite(error),
  });
  const { data: report } = deployment;

  return report ? (
    <Modal title={text('deploy')} width={480} onClose={onClose}>
      {(['deployed', 'failed', 'errors'] as const)
        .filter((part) => report[part].length > 0)
        .map((part) => (
          <Alert key={part} severity={part === 'deployed' ? 'success' : 'error'}>
            {text(`deployment.${part}`, {
              list:
                part === 'errors'
                  ? report.errors.map((error) => inOwnWords(error)).join('; ')
                  : report[part].join(', '),
            })}
          </Alert>
        ))}
    </Modal>
  ) : (
    <ConfirmDialog
      open
      busy={deployment.isPending}
      title={text('deployment.question')}
      input={notice}
      confirmLabel={text('deploy')}
      onConfirm={() => deployment.mutate()}
      onClose={onClose}
    >
      {text('deployment.effect')}
    </ConfirmDialog>
  );
}
