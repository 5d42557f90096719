import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { joinPath } from '../../../domain/published/folders';
import { formatOf, unknownFormat } from '../../../domain/published/formats';
import { directoryProblem, fileNameProblem, tidyDirectory } from '../../../domain/published/names';
import { fold } from '../../../core/values';
import { MAX_UPLOAD_BYTES } from '../../../core/wire';
import { useCapability } from '../../api/capabilities';
import { request } from '../../api/http';
import { inOwnWords } from '../../i18n/language';
import { readTypes, takenNames } from './folders';
import { formatSize } from './formatSize';
import type { Place } from './PlaceInputs';
import { useFolders } from './useFolders';
import { useUpload } from './useUpload';

/** The state of the Import dialog. It starts at the folder on screen, if that takes uploads. */
export function useImport(startAt: string, dropped: File[], onDone: (folder: string) => void) {
  const translate = useTranslate();
  const knowsRules = useCapability('files');
  const { data: folders = [], refetch } = useFolders();
  const { data: types = [], error: typesError } = useQuery({
    queryKey: ['files', 'types'],
    queryFn: async ({ signal }) => readTypes(await request('/file/types', { signal })),
  });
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
