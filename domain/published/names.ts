import type { Fault } from '../../core/faults/fault';
import { fileFault } from '../../core/faults/files';
import { contentFault } from '../faults';

const MAX_NAME_LENGTH = 150;
const MAX_DIRECTORY_LENGTH = 250;
const MAX_DEPTH = 8;

/** Why a file or folder cannot have this name on every disk and in every address, if that is so. */
function causeAgainst(name: string): Fault | undefined {
  if (name === '') return contentFault('path.emptyPart');
  if (/[/\\:*?"<>|]/.test(name)) return contentFault('path.signs', { signs: '/ \\ : * ? " < > |' });
  if (/[\p{Control}\p{Bidi_Control}\p{Surrogate}]/u.test(name)) return contentFault('path.control');
  if (/^[.\s]|[.\s]$/.test(name)) return contentFault('path.edges');
  return name.length > MAX_NAME_LENGTH
    ? fileFault('cell.tooLong', { limit: MAX_NAME_LENGTH })
    : undefined;
}

export function fileNameProblem(name: string): Fault | undefined {
  const cause = causeAgainst(name);
  return cause && contentFault('path.badName', { name, cause });
}

export const tidyDirectory = (typed: string): string => typed.trim().replace(/^\/|\/$/g, '');

/** A directory is folder names joined by slashes. Blank means the type's own folder. */
export function directoryProblem(directory: string): Fault | undefined {
  if (directory === '') return undefined;
  const names = directory.split('/');
  if (directory.length > MAX_DIRECTORY_LENGTH || names.length > MAX_DEPTH) {
    return contentFault('path.tooDeep', { limit: MAX_DIRECTORY_LENGTH, levels: MAX_DEPTH });
  }
  const cause = names.map(causeAgainst).find(Boolean);
  return cause && contentFault('path.badDirectory', { name: directory, cause });
}
