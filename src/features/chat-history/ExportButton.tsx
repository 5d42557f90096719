import Download from '@mui/icons-material/FileDownloadOutlined';
import { Button } from '@mui/material';
import { useEffect, useState } from 'react';
import { useListContext, useTranslate } from 'react-admin';
import { messageOf, type Values } from '../../../core/values';
import { saveFile } from '../../api/download';
import { useEntity } from '../../crud/entity';
import { toast } from '../../ui/toast';
import { exportFile, fileNameOf } from './exportFile';

/** Exports what the list was searched for. Cancel, or leaving the page, ends it. */
export function ExportButton() {
  const translate = useTranslate();
  const { resource } = useEntity();
  const filters = useListContext().filterValues as Values;
  const [running, setRunning] = useState<AbortController>();
  useEffect(() => () => running?.abort(), [running]);

  async function run() {
    const call = new AbortController();
    setRunning(call);
    try {
      const file = await exportFile(resource, filters, call.signal);
      if (!file) {
        toast.warning(translate('chatHistory.nothingToExport'));
        return;
      }
      saveFile(fileNameOf(filters), file.content);
      toast.success(translate('chatHistory.exported', { n: file.count }));
    } catch (error) {
      if (!call.signal.aborted) toast.error(messageOf(error));
    } finally {
      setRunning(undefined);
    }
  }

  return (
    <>
      {running && (
        <Button color="error" onClick={() => running.abort()}>
          {translate('ui.cancel')}
        </Button>
      )}
      <Button
        variant="outlined"
        startIcon={<Download />}
        loading={running !== undefined}
        loadingPosition="start"
        onClick={() => void run()}
      >
        {translate('chatHistory.export')}
      </Button>
    </>
  );
}
