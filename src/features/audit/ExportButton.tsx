import Download from '@mui/icons-material/FileDownloadOutlined';
import { Button } from '@mui/material';
import { useEffect, useState } from 'react';
import { useTranslate } from 'react-admin';
import { messageOf } from '../../../core/values';
import { download } from '../../api/download';
import { toast } from '../../ui/toast';
import type { Filter } from './useAddress';

/** Exports every entry that matches, not only the page. Leaving the page ends it. */
export function ExportButton({ filter, disabled }: { filter: Filter; disabled: boolean }) {
  const translate = useTranslate();
  const [running, setRunning] = useState<AbortController>();
  useEffect(() => () => running?.abort(), [running]);

  async function run() {
    const call = new AbortController();
    setRunning(call);
    try {
      await download('/audit/export', 'audit.csv', { query: filter, signal: call.signal });
    } catch (error) {
      if (!call.signal.aborted) toast.error(messageOf(error));
    } finally {
      setRunning(undefined);
    }
  }

  return (
    <Button
      variant="outlined"
      startIcon={<Download />}
      disabled={disabled}
      loading={running !== undefined}
      loadingPosition="start"
      onClick={() => void run()}
    >
      {translate('audit.export')}
    </Button>
  );
}
