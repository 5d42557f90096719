import { Alert, Box, Button, LinearProgress, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { ImportReport } from '../../../../domain/localization/wire';
import { writeHeaders } from '../../../api/dataProvider';
import { ApiError, request, type RequestOptions } from '../../../api/http';
import { useWrite } from '../../../crud/useWrite';
import { FileChooser } from '../../../ui/FileChooser';
import { Modal } from '../../../ui/Modal';
import { ReasonField } from '../../../ui/ReasonField';
import { useReason } from '../../../ui/useReason';
import { LanguageField } from '../fields';
import { useTexts } from '../useTexts';
import { ImportPreview } from './ImportPreview';

interface Choice {
  code: string;
  file?: File;
}

interface DryRun {
  report: ImportReport;
  digest: string;
  items: unknown[];
}

function upload({ code, file }: Choice, options: RequestOptions) {
  const body = new FormData();
  if (file) body.append('file', file);
  return request(`/localization/import/${code}`, { method: 'POST', body, ...options });
}

/** Previews a file as a dry run, and imports exactly what was previewed. */
export function ImportDialog({ onClose }: { onClose: () => void }) {
  const text = useTexts();
  const [choice, setChoice] = useState<Choice>({ code: '' });
  const reason = useReason();
  const { run, busy } = useWrite(onClose, { success: text('transfer.completed') });
  const preview = useMutation({
    mutationFn: (chosen: Choice) => upload(chosen, { query: { dryRun: true } }) as Promise<DryRun>,
  });
  const { data: dryRun } = preview;

  function choose(chosen: Choice) {
    setChoice(chosen);
    if (chosen.code && chosen.file) preview.mutate(chosen);
    else preview.reset();
  }
  async function confirm() {
    const query = { digest: dryRun?.digest };
    const error = await run(
      (meta) => upload(choice, { query, headers: writeHeaders({ meta }) }),
      reason.value,
    );
    if (error instanceof ApiError && error.status === 412) preview.mutate(choice);
  }

  return (
    <Modal
      title={text('import')}
      width={820}
      busy={busy}
      onClose={onClose}
      footer={
        Boolean(dryRun?.items.length) && <ReasonField {...reason} disabled={busy} takesFocus />
      }
      actions={
        <Button
          variant="contained"
          disabled={!dryRun?.items.length}
          loading={busy}
          onClick={() => void confirm()}
        >
          {text('import')}
        </Button>
      }
    >
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'flex-start', gap: 1.5 }}>
        <Box sx={{ width: 220 }}>
          <LanguageField code={choice.code} onChange={(code) => choose({ ...choice, code })} />
        </Box>
        <FileChooser
          label={text('transfer.choose')}
          accept=".json,.csv,.tsv,.txt"
          file={choice.file}
          disabled={busy}
          onChange={(file) => choose({ ...choice, file })}
        />
      </Box>
      <Typography variant="body2" sx={{ color: 'text.secondary' }}>
        {text('transfer.formats', { code: choice.code || 'text' })}
      </Typography>
      {preview.isPending && <LinearProgress aria-label={text('import')} />}
      {preview.error && <Alert severity="error">{preview.error.message}</Alert>}
      {dryRun?.items.length === 0 && <Alert severity="info">{text('transfer.nothing')}</Alert>}
      {dryRun && <ImportPreview report={dryRun.report} />}
    </Modal>
  );
}
