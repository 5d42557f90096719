const MAX_NAME_LENGTH = 150;
const MAX_DIRECTORY_LENGTH = 250;
const MAX_DEPTH = 8;

/** Why a file or folder cannot have this name on every disk and in every address, if that is so. */
function causeAgainst(name: string): string | undefined {
  if (name === '') return 'has an empty part';
  if (/[/\\:*?"<>|]/.test(name)) return 'may not hold any of / \\ : * ? " < > |';
  if (/[\p{Control}\p{Bidi_Control}\p{Surrogate}]/u.test(name)) return 'holds a control character';
  if (/^[.\s]|[.\s]$/.test(name)) return 'may not start or end with a dot or a space';
  return name.length > MAX_NAME_LENGTH ? `is longer than ${MAX_NAME_LENGTH} characters` : undefined;
}

export function fileNameProblem(name: string): string | undefined {
  const cause = causeAgainst(name);
  return cause && `The file name "${name}" ${cause}`;
}

export const tidyDirectory = (typed: string): string => typed.trim().replace(/^\/|\/$/g, '');

/** A directory is folder names joined by slashes. Blank means the type's own folder. */
export function directoryProblem(directory: string): string | undefined {
  if (directory === '') return undefined;
  const names = directory.split('/');
  if (directory.length > MAX_DIRECTORY_LENGTH || names.length > MAX_DEPTH) {
    return `A directory may have at most ${MAX_DIRECTORY_LENGTH} characters and ${MAX_DEPTH} levels`;
  }
  const cause = names.map(causeAgainst).find(Boolean);
  return cause && `The directory "${directory}" ${cause}`;
}
