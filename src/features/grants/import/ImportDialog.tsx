import { useRef } from 'react';
import { columnsOfFile, KINDS, type ImportKind } from '../../../../domain/grants/columns';
import { wasCanceled } from '../../../api/ApiError';
import { messageOf } from '../../../api/messageOf';
import { dismissToast, toast } from '../../../api/toast';
import { useDialog } from '../../../crud/useDialog';
import { ColumnNames } from '../../../ui/FileChooser';
import { Modal } from '../../../ui/LargeDialog';
import { Muted } from '../../../ui/layout';
import { FileBar, Preview, SendButton, useLeaveGuard } from './Preview';
import { TROUBLE } from './survey';
import { useImport } from './useImport';
import { useTexts } from './useTexts';

export default function ImportDialog({ kind }: { kind: ImportKind }) {
  const text = useTexts();
  const refusal = useRef(0);
  const importer = useImport(kind, {
    onFinish({ survey, answer: { strays = [] } }) {
      // It must not stand beside this try's outcome.
      dismissToast(refusal.current);
      if (strays.length > 0) toast.error(strays.slice(0, 5).join('. '));
      if (survey.count(...TROUBLE) > 0) toast.warning(text('doneWithErrors'));
      else toast.success(text('done'));
    },
    onFailure(error) {
      if (!wasCanceled(error)) refusal.current = toast.error(messageOf(error));
    },
  });
  const { close, question } = useLeaveGuard(importer, useDialog().close);
  const hasRows = importer.survey.entries.length > 0;
  const columns = columnsOfFile(kind, importer.charge.campaign !== undefined)
    .map(({ name }) => name)
    .join(';');

  return (
    <Modal
      title={text('title', { provider: KINDS[kind].label })}
      width={hasRows ? 1400 : 720}
      onClose={close}
      actions={
        <SendButton importer={importer} label={text('import')} failedLabel={text('importFailed')} />
      }
    >
      <FileBar importer={importer} />
      {!hasRows && (
        <Muted sx={{ overflowWrap: 'anywhere' }}>
          <ColumnNames line={columns} />
          <br />
          {text('hint')}
        </Muted>
      )}
      <Preview importer={importer} />
      {question}
    </Modal>
  );
}
