import { observable, type Observable } from '../../../api/observable';
import { session } from '../../../api/session';

export interface Draft {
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

let signIn = session.get()?.id;
session.subscribe(() => {
  if (session.get()?.id === signIn) return;
  signIn = session.get()?.id;
  for (const draft of drafts.values()) draft.set(undefined);
});

window.addEventListener('beforeunload', (event) => {
  if ([...drafts.values()].some((draft) => isUnsaved(draft.get()))) event.preventDefault();
});
