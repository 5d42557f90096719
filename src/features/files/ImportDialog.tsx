import {
  Box,
  Button,
  DialogActions,
  DialogContent,
  DialogTitle,
  FormHelperText,
} from '@mui/material';
import { useEffect, useRef, useState } from 'react';
import { useTranslate } from 'react-admin';
import { fold } from '../../../core/values';
import { MAX_UPLOAD_BYTES } from '../../../core/wire';
import { joinPath } from '../../../domain/published/folders';
import {
  directoryProblem,
  fileNameProblem,
  formatOf,
  tidyDirectory,
  unknownFormat,
} from '../../../domain/published/names';
import { ApiError } from '../../api/ApiError';
import { useCan } from '../../api/authProvider';
import { useOperation } from '../../api/useOperation';
import { useRead } from '../../api/useRead';
import { inOwnWords } from '../../i18n/language';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { LargeDialog } from '../../ui/LargeDialog';
import { ProgressBar } from '../../ui/ProgressBar';
import { useDiscardGuard } from '../../ui/useDiscardGuard';
import { formatSize, takenNames, useFolders } from './folders';
import { ChosenFiles, DropZone, PlaceInputs, type Place } from './importInputs';

/** Sends files in one call. `refusals` holds what the server said of each. */
function useUpload(onDone: () => void) {
  const translate = useTranslate();
  const { run, busy } = useOperation('uploadFiles', { onDone });
  const [share, setShare] = useState(0);
  const [refusals, setRefusals] = useState(new Map<File, string | undefined>());
  const sending = useRef<AbortController>(undefined);
  const stopped = translate('files.stopped');
  // Someone who discards the dialog by leaving the page does not want its files either.
  useEffect(() => () => sending.current?.abort(new Error(stopped)), [stopped]);

  async function send(place: Place, files: File[]) {
    if (busy) return;
    sending.current = new AbortController();
    const { signal } = sending.current;
    const { error } = await run({ ...place, files }, { signal, onProgress: setShare });
    const errors = error instanceof ApiError ? error.body.errors : undefined;
    setRefusals(new Map(files.map((file, index) => [file, errors?.[`files_${index}`]])));
  }
  return { send, busy, share, refusals, stop: () => sending.current?.abort(new Error(stopped)) };
}

const BAR = { flex: 1, height: 6, borderRadius: 3 };

function Progress({ share }: { share: number }) {
  const translate = useTranslate();
  return (
    <Box sx={{ display: 'flex', flex: 1, alignItems: 'center', gap: 1.5, typography: 'body2' }}>
      <ProgressBar label={translate('files.progress')} share={share} sx={BAR} />
      <Box sx={{ width: 44, fontVariantNumeric: 'tabular-nums' }}>{Math.floor(share * 100)}%</Box>
    </Box>
  );
}

interface Props {
  /** The folder on screen. The dialog starts there, if that takes uploads. */
  startAt: string;
  dropped: File[];
  onDone: (folder: string) => void;
  onClose: () => void;
}

export default function ImportDialog({ startAt, dropped, onDone, onClose }: Props) {
  const translate = useTranslate();
  const knowsRules = useCan('checksUploads');
  const { lastData: folders = [], refetch } = useFolders();
  const { data: types = [], error: typesError } = useRead('getFileTypes', undefined);
  const [typed, setPlace] = useState<Place>();
  const [files, setFiles] = useState(dropped);
  const [tried, setTried] = useState(false);
  const [step, setStep] = useState<'checking' | 'asking'>();

  const [top = '', ...below] = startAt.split('/');
  const place =
    typed ??
    (types.includes(top) ? { type: top, directory: below.join('/') } : { type: '', directory: '' });
  const target = { type: place.type, directory: tidyDirectory(place.directory) };
  const folder = joinPath(target.type, target.directory);
  const upload = useUpload(() => onDone(folder));

  const size = files.reduce((sum, file) => sum + file.size, 0);
  const sizes = { size: formatSize(size), limit: formatSize(MAX_UPLOAD_BYTES) };
  const nameProblem = ({ name }: File) =>
    fileNameProblem(name) ?? (knowsRules && !formatOf(name) ? unknownFormat(name) : undefined);
  const missing = {
    type: place.type ? undefined : translate('auth.required', { field: translate('files.type') }),
    files: files.length > 0 ? undefined : translate('files.noFiles'),
  };
  const wrong = {
    directory: inOwnWords(directoryProblem(target.directory)),
    size: knowsRules && size > MAX_UPLOAD_BYTES ? translate('files.tooLarge', sizes) : undefined,
  };
  const errors = {
    type: typesError?.message ?? (tried ? missing.type : undefined),
    directory: wrong.directory,
  };
  const taken = takenNames(folders, folder, files);
  const busy = upload.busy || step === 'checking';
  // Once all has gone out, the server saves it whether or not anyone waits for the answer.
  const canStop = upload.busy && upload.share < 1;
  const { close, question } = useDiscardGuard(() => files.length > 0, onClose);

  /** A file takes the place of an earlier one of its name. */
  const add = (more: File[]) =>
    setFiles([...new Map([...files, ...more].map((file) => [fold(file.name), file])).values()]);
  function send() {
    setStep(undefined);
    void upload.send(target, files);
  }
  async function submit() {
    setTried(true);
    if (Object.values({ ...missing, ...wrong }).some(Boolean) || files.some(nameProblem)) return;
    setStep('checking');
    // Someone may have uploaded since the page was opened.
    const { data: latest = folders } = await refetch();
    if (takenNames(latest, folder, files).length > 0) setStep('asking');
    else send();
  }

  return (
    <LargeDialog width={680} busy={busy} onClose={close}>
      <DialogTitle>{translate('files.importTitle')}</DialogTitle>
      <DialogContent dividers>
        <Box sx={{ display: 'grid', gap: 1.5, pt: 1 }}>
          <PlaceInputs {...{ place, errors, types, folders }} disabled={busy} onChange={setPlace} />
          <DropZone disabled={busy || step === 'asking'} onFiles={add} />
          <ChosenFiles
            files={files}
            taken={taken}
            problemOf={(file) => nameProblem(file) ?? upload.refusals.get(file)}
            disabled={busy}
            onLeaveOut={(file) => setFiles(files.filter((other) => other !== file))}
          />
        </Box>
      </DialogContent>
      <DialogActions>
        <FormHelperText error aria-live="polite" sx={{ m: 0, flex: upload.busy ? 0 : 1 }}>
          {wrong.size ?? (tried && missing.files)}
        </FormHelperText>
        {upload.busy && <Progress share={upload.share} />}
        <Button
          variant="outlined"
          disabled={busy && !canStop}
          onClick={canStop ? upload.stop : close}
        >
          {translate(canStop ? 'files.stop' : 'ui.cancel')}
        </Button>
        <Button variant="contained" loading={busy} onClick={() => void submit()}>
          {translate('files.upload')}
        </Button>
      </DialogActions>
      {step === 'asking' && (
        <ConfirmDialog
          open
          danger
          title={translate('files.replaceTitle', { smart_count: taken.length })}
          confirmLabel={translate('files.replace')}
          onConfirm={send}
          onClose={() => setStep(undefined)}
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
