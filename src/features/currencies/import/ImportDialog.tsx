import UploadFile from '@mui/icons-material/UploadFile';
import {
  Alert,
  Box,
  Button,
  DialogActions,
  DialogContent,
  DialogTitle,
  LinearProgress,
} from '@mui/material';
import { useRef } from 'react';
import { useTranslate } from 'react-admin';
import { useEntity } from '../../../crud/entity';
import { inOwnWords } from '../../../i18n/language';
import { LargeDialog } from '../../../ui/LargeDialog';
import { ReasonField } from '../../../ui/ReasonField';
import { useReason } from '../../../ui/useReason';
import { ImportPreview } from './ImportPreview';
import { useImport, type ImportKind } from './useImport';

export default function ImportDialog({ kind, onClose }: { kind: ImportKind; onClose: () => void }) {
  const translate = useTranslate();
  const { resource } = useEntity();
  const picker = useRef<HTMLInputElement>(null);
  const reason = useReason();
  const state = useImport(kind, onClose);
  const { file, rows, refusal, stopped, progress, busy } = state;
  const choose = (files: FileList | null) => files?.[0] && !busy && state.choose(files[0]);

  return (
    <LargeDialog
      width={file ? 992 : 768}
      busy={busy}
      onClose={onClose}
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        choose(event.dataTransfer.files);
      }}
    >
      <DialogTitle>
        {translate('currencyImport.title', { list: inOwnWords(resource.title) })}
      </DialogTitle>
      <DialogContent dividers sx={{ display: 'flex', flexDirection: 'column', gap: 1.5, py: 2.5 }}>
        <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1.5 }}>
          <Button
            variant="outlined"
            startIcon={<UploadFile />}
            disabled={busy}
            onClick={() => picker.current?.click()}
          >
            {translate(file ? 'currencyImport.chooseAnother' : 'currencyImport.choose')}
          </Button>
          <Box sx={{ color: file ? 'text.primary' : 'text.secondary', overflowWrap: 'anywhere' }}>
            {file?.name ?? translate('currencyImport.formats')}
          </Box>
          <input
            ref={picker}
            hidden
            type="file"
            accept=".xml,.json"
            aria-label={translate('currencyImport.choose')}
            onChange={({ target }) => {
              choose(target.files);
              // So that the same file can be chosen again once it is mended.
              target.value = '';
            }}
          />
        </Box>
        {stopped && <Alert severity="error">{stopped}</Alert>}
        {refusal && <Alert severity="error">{inOwnWords(refusal)}</Alert>}
        {state.isReadByServer && (
          <Alert severity="info">{translate('currencyImport.readByServer')}</Alert>
        )}
        {state.isReading && <LinearProgress aria-label={translate('currencyImport.reading')} />}
        {rows && <ImportPreview rows={rows} />}
      </DialogContent>
      <Box sx={{ px: 3, pt: 2, '&:empty': { display: 'none' } }}>
        {state.canApply && <ReasonField {...reason} disabled={busy} takesFocus />}
      </Box>
      <DialogActions>
        {progress && (
          <Box sx={{ flexGrow: 1, mr: 2, color: 'text.secondary' }}>
            <output>{translate('currencyImport.progress', progress)}</output>
            <LinearProgress
              aria-hidden
              variant="determinate"
              value={(100 * progress.done) / progress.total}
            />
          </Box>
        )}
        <Button variant="outlined" disabled={busy} onClick={onClose}>
          {translate('ui.cancel')}
        </Button>
        <Button
          variant="contained"
          loading={busy}
          disabled={!state.canApply}
          onClick={() => void state.apply(reason.value)}
        >
          {translate('currencyImport.apply')}
        </Button>
      </DialogActions>
    </LargeDialog>
  );
}
