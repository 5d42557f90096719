import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import type { GetListResult } from 'react-admin';
import type { Term } from '../../../../core/localization/wire';
import { messageOf } from '../../../../core/values';
import { ApiError, request } from '../../../api/http';
import { toast } from '../../../ui/toast';
import { TERMS_PATH } from '../useItems';

interface Draft {
  text: string;
  /** What the cell showed when the typing began: all that a save may overwrite. */
  previous: string;
  isSaving?: boolean;
  error?: string;
}

/** What is typed into one cell until it is saved. `failureTitle` names the cell in a toast. */
export function useTranslationDraft(term: Term, code: string, failureTitle: string) {
  const queryClient = useQueryClient();
  const [draft, setDraft] = useState<Draft>();
  const stored = term.texts[code] ?? '';
  const path = `${TERMS_PATH}/${term.id}`;

  const hasDraft = draft !== undefined;
  useEffect(() => {
    if (!hasDraft) return undefined;
    const warn = (event: Event) => event.preventDefault();
    window.addEventListener('beforeunload', warn);
    return () => window.removeEventListener('beforeunload', warn);
  }, [hasDraft]);

  // The list is not read again: under "Missing only" the rows would jump away from the cursor.
  function show({ texts }: Term) {
    const update = (row: Term) =>
      row.id === term.id ? { ...row, texts: { ...row.texts, [code]: texts[code] } } : row;
    queryClient.setQueriesData<GetListResult<Term>>(
      { queryKey: ['terms', 'getList'] },
      (list) => list && { ...list, data: list.data.map(update) },
    );
  }

  async function send({ text, previous }: Draft) {
    setDraft({ text, previous, isSaving: true });
    try {
      const body = { text, previous };
      show((await request(`${path}/texts/${code}`, { method: 'PUT', body })) as Term);
      setDraft({ text, previous: text });
    } catch (error) {
      if (error instanceof ApiError && error.status === 412) {
        const current = await request(path).catch(() => term);
        show(current as Term);
      }
      setDraft({ text, previous, error: messageOf(error) });
      // By now the cell may be on another page.
      toast.error(messageOf(error), { title: failureTitle });
    }
  }

  // The draft stays until the row has caught up, so that the old text never flashes back.
  if (draft && !draft.isSaving && draft.text === stored) setDraft(undefined);
  const isSettled = !draft || draft.text === draft.previous;
  const hasConflict = !isSettled && !draft.isSaving && draft.previous !== stored;
  return {
    value: draft?.text ?? stored,
    isSaving: draft?.isSaving ?? false,
    error: draft?.error,
    /** Someone else's text, which arrived after the typing began. */
    theirs: hasConflict ? stored : undefined,
    type: (text: string) => setDraft({ text, previous: draft?.previous ?? stored }),
    undo: () => !draft?.isSaving && setDraft(undefined),
    save: () => !isSettled && !draft.isSaving && !hasConflict && void send(draft),
    overwrite: () => draft && void send({ ...draft, previous: stored }),
  };
}
