import { useEffect, useRef, useState } from 'react';
import { useTranslate } from 'react-admin';
import { fold } from '../../../core/values';
import { MAX_UPLOAD_BYTES } from '../../../core/wire';
import { joinPath } from '../../../domain/published/folders';
import { formatOf, unknownFormat } from '../../../domain/published/formats';
import { directoryProblem, fileNameProblem, tidyDirectory } from '../../../domain/published/names';
import { ApiError } from '../../api/ApiError';
import { useCan } from '../../api/authProvider';
import { useOperation } from '../../api/useOperation';
import { useRead } from '../../api/useRead';
import { inOwnWords } from '../../i18n/language';
import { formatSize, takenNames, useFolders } from './folders';
import type { Place } from './importInputs';

/** Sends files in one call. `refusals` holds what the server said of each. */
function useUpload(onDone: () => void) {
  const translate = useTranslate();
  const { run, busy } = useOperation('uploadFiles', { onSuccess: onDone });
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

/** The state of the Import dialog. It starts at the folder on screen, if that takes uploads. */
export function useImport(startAt: string, dropped: File[], onDone: (folder: string) => void) {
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
    type: place.type ? undefined : translate('files.typeRequired'),
    files: files.length > 0 ? undefined : translate('files.noFiles'),
  };
  const wrong = {
    directory: inOwnWords(directoryProblem(target.directory)),
    size: knowsRules && size > MAX_UPLOAD_BYTES ? translate('files.tooLarge', sizes) : undefined,
  };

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

  return {
    inputs: {
      place,
      onChange: setPlace,
      types,
      folders,
      errors: {
        type: typesError?.message ?? (tried ? missing.type : undefined),
        directory: wrong.directory,
      },
    },
    files,
    filesError: wrong.size ?? (tried ? missing.files : undefined),
    problemOf: (file: File) => nameProblem(file) ?? upload.refusals.get(file),
    taken: takenNames(folders, folder, files),
    /** A file takes the place of an earlier one of its name. */
    add: (more: File[]) =>
      setFiles([...new Map([...files, ...more].map((file) => [fold(file.name), file])).values()]),
    leaveOut: (file: File) => setFiles(files.filter((other) => other !== file)),
    step,
    upload,
    submit,
    replace: send,
    keep: () => setStep(undefined),
  };
}
