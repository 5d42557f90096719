import { observable, type Observable } from '../../../api/observable';
import { onOtherSignIn } from '../../../api/session';

export interface Draft {
  /** The cell, as staff know it. */
  name: string;
  text: string;
  /** What the cell showed when the typing began: all that a save may overwrite. */
  previous: string;
  isSaving?: boolean;
  /** The cell was left again while a save was on its way. */
  saveAgain?: boolean;
  error?: string;
}

// Kept outside the cells, so that a text that could not be saved outlives paging and navigation.
const drafts = new Map<string, Observable<Draft | undefined>>();

export function draftOf(cell: string): Observable<Draft | undefined> {
  const draft = drafts.get(cell) ?? observable<Draft | undefined>(undefined);
  drafts.set(cell, draft);
  return draft;
}

export const isUnsaved = (draft?: Draft): draft is Draft =>
  draft !== undefined && draft.text !== draft.previous;

const unsavedCells = () =>
  [...drafts.values()].flatMap(({ get }) => [get()].filter(isUnsaved).map(({ name }) => name));

/** Waits for the saves on their way, and names the cells whose typing is still not stored. */
export async function finishSaving(): Promise<string[]> {
  for (const draft of drafts.values()) {
    while (draft.get()?.isSaving) {
      await new Promise<void>((changed) => {
        const stop = draft.subscribe(() => {
          stop();
          changed();
        });
      });
    }
  }
  return unsavedCells();
}

export const discardDrafts = () => drafts.forEach((draft) => draft.set(undefined));

onOtherSignIn(discardDrafts);

window.addEventListener('beforeunload', (event) => {
  if (unsavedCells().length > 0) event.preventDefault();
});
