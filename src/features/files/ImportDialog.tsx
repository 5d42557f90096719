import {
  Box,
  Button,
  DialogActions,
  DialogContent,
  DialogTitle,
  FormHelperText,
  LinearProgress,
} from '@mui/material';
import { useTranslate } from 'react-admin';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { LargeDialog } from '../../ui/LargeDialog';
import { useDiscardGuard } from '../../ui/useDiscardGuard';
import { ChosenFiles, DropZone, PlaceInputs } from './importInputs';
import { useImport } from './useImport';

function Progress({ share }: { share: number }) {
  const translate = useTranslate();
  const percent = Math.floor(share * 100);
  return (
    <Box sx={{ display: 'flex', flex: 1, alignItems: 'center', gap: 1.5, typography: 'body2' }}>
      <LinearProgress
        aria-label={translate('files.progress')}
        variant="determinate"
        value={percent}
        sx={{ flex: 1, height: 6, borderRadius: 3 }}
      />
      <Box sx={{ width: 44, fontVariantNumeric: 'tabular-nums' }}>{percent}%</Box>
    </Box>
  );
}

interface Props {
  /** The folder on screen. */
  startAt: string;
  dropped: File[];
  onDone: (folder: string) => void;
  onClose: () => void;
}

export default function ImportDialog({ startAt, dropped, onDone, onClose }: Props) {
  const translate = useTranslate();
  const state = useImport(startAt, dropped, onDone);
  const { files, taken, upload, step } = state;
  const busy = upload.busy || step === 'checking';
  const { close, question } = useDiscardGuard(() => files.length > 0, onClose);
  // Once all has gone out, the server saves it whether or not anyone waits for the answer.
  const canStop = upload.busy && upload.share < 1;

  return (
    <LargeDialog width={680} busy={busy} onClose={close}>
      <DialogTitle>{translate('files.importTitle')}</DialogTitle>
      <DialogContent dividers>
        <Box sx={{ display: 'grid', gap: 1.5, pt: 1 }}>
          <PlaceInputs {...state.inputs} disabled={busy} />
          <DropZone disabled={busy || step === 'asking'} onFiles={state.add} />
          <ChosenFiles
            files={files}
            taken={taken}
            problemOf={state.problemOf}
            disabled={busy}
            onLeaveOut={state.leaveOut}
          />
        </Box>
      </DialogContent>
      <DialogActions>
        <FormHelperText error aria-live="polite" sx={{ m: 0, flex: upload.busy ? 0 : 1 }}>
          {state.filesError}
        </FormHelperText>
        {upload.busy && <Progress share={upload.share} />}
        <Button
          variant="outlined"
          disabled={busy && !canStop}
          onClick={canStop ? upload.stop : close}
        >
          {translate(canStop ? 'files.stop' : 'ui.cancel')}
        </Button>
        <Button variant="contained" loading={busy} onClick={() => void state.submit()}>
          {translate('files.upload')}
        </Button>
      </DialogActions>
      {step === 'asking' && (
        <ConfirmDialog
          open
          danger
          title={translate('files.replaceTitle', { smart_count: taken.length })}
          confirmLabel={translate('files.replace')}
          onConfirm={state.replace}
          onClose={state.keep}
        >
          {translate('files.replaceWarning')}
          <Box component="ul" sx={{ mb: 0, pl: 2.5, color: 'text.primary' }}>
            {taken.map((name) => (
              <li key={name}>{name}</li>
            ))}
          </Box>
        </ConfirmDialog>
      )}
      {question}
    </LargeDialog>
  );
}
