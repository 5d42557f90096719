import { Button } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import { memo, use, useEffect, useEffectEvent, useId, type KeyboardEvent } from 'react';
import { DataProviderContext, type GetListResult } from 'react-admin';
import { droppedPlaceholders } from '../../../../domain/localization/placeholders';
import { ENGLISH, type Term } from '../../../../domain/localization/wire';
import { hasStatus } from '../../../api/ApiError';
import type { ConsoleDataProvider } from '../../../api/dataProvider';
import { messageOf } from '../../../api/messageOf';
import { useObservable } from '../../../api/observable';
import { Stored } from '../../../api/requests';
import { toastFailedWrite } from '../../../api/toast';
import { isComposing } from '../../../ui/isComposing';
import { useTexts } from '../useTexts';
import { draftOf, isUnsaved, type Draft } from './drafts';

/** What is typed into one cell until it is saved. */
function useTranslationDraft(term: Term, code: string, name: string) {
  const failureTitle = useTexts()('grid.notSaved', { cell: name });
  const queryClient = useQueryClient();
  const held = draftOf(`${term.id}/${code}`);
  const draft = useObservable(held);
  const stored = term.texts[code] ?? '';
  // A page can hold a thousand cells, and `useProvider` would tie each to the router.
  const provider = use(DataProviderContext) as ConsoleDataProvider;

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
    held.set({ name, text, previous, isSaving: true });
    try {
      show(await provider.saveTranslation({ id: term.id, code, text, previous }));
    } catch (error) {
      if (hasStatus(error, 412)) {
        const latest = await provider.getOne<Term>('terms', { id: term.id }).catch(() => undefined);
        show(latest?.data ?? term);
      }
      const typed = held.get();
      if (error instanceof Stored) held.set(undefined);
      else if (typed) held.set({ name, text: typed.text, previous, error: messageOf(error) });
      // By now the cell may be on another page.
      toastFailedWrite(error, failureTitle);
      return;
    }
    const { text: typed = text, saveAgain } = held.get() ?? {};
    const next = { name, text: typed, previous: text };
    held.set(next);
    if (saveAgain && typed !== text) await send(next);
    // The draft stays until the row has caught up, so that the old text never flashes back.
    else if (typed === text) setTimeout(() => held.get() === next && held.set(undefined));
  }

  const hasConflict =
    isUnsaved(draft) && !draft.isSaving && draft.previous !== stored && draft.text !== stored;
  function save() {
    const now = held.get();
    if (now?.isSaving) held.set({ ...now, saveAgain: true });
    else if (now?.text === stored) held.set(undefined);
    else if (isUnsaved(now) && !hasConflict) void send(now);
  }
  // Back and Forward take the cell away without a blur.
  const leave = useEffectEvent(() => held.get()?.error ?? save());
  useEffect(() => () => void leave(), []);

  return {
    value: draft?.text ?? stored,
    isSaving: draft?.isSaving ?? false,
    error: draft?.error,
    /** Someone else's text, which arrived after the typing began. */
    theirs: hasConflict ? stored : undefined,
    type: (text: string) =>
      held.set({ name, previous: stored, ...held.get(), text, error: undefined }),
    undo: () => !draft?.isSaving && held.set(undefined),
    save,
    overwrite: () => draft && void send({ ...draft, previous: stored }),
  };
}

function neighbour(input: HTMLElement, step: number) {
  const [cell, row] = [input.closest('td'), input.closest('tr')];
  const target = step > 0 ? row?.nextElementSibling : row?.previousElementSibling;
  return cell && target?.children[cell.cellIndex]?.querySelector('textarea');
}

interface Props {
  term: Term;
  code: string;
  language: string;
}

const classOf = (code: string) => (code === ENGLISH ? 'translation english' : 'translation');

/** The cell for those who may not translate. */
export function TranslationText({ term, code }: Props) {
  const text = useTexts();
  const stored = term.texts[code];
  return (
    <td className={classOf(code)}>
      {stored ? (
        <p lang={code.replaceAll('_', '-')} dir="auto">
          {stored}
        </p>
      ) : (
        <p className="missing">{text('grid.missing')}</p>
      )}
    </td>
  );
}

/** Always an input, so that Tab and a click lead straight to typing. Leaving it saves. */
export const TranslationCell = memo((props: Props) => {
  const { term, code, language } = props;
  const [text, notesId] = [useTexts(), useId()];
  const cell = text('grid.cell', { key: term.key, language });
  const draft = useTranslationDraft(term, code, cell);
  const { value, theirs, error } = draft;
  const dropped = code === ENGLISH ? [] : droppedPlaceholders(term.texts[ENGLISH] ?? '', value);

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>) {
    if (isComposing(event.nativeEvent) || event.shiftKey) return;
    const { key, currentTarget: input } = event;
    if (key === 'Escape') draft.undo();
    // An arrow leaves the cell only from the text's edge.
    const isUp = key === 'ArrowUp' && input.selectionEnd === 0;
    const isDown = key === 'ArrowDown' && input.selectionStart === input.value.length;
    if (key !== 'Enter' && !isUp && !isDown) return;
    event.preventDefault();
    const next = neighbour(input, isUp ? -1 : 1);
    if (next) next.focus();
    else draft.save();
  }

  return (
    <td className={classOf(code)}>
      <textarea
        aria-label={cell}
        aria-describedby={notesId}
        aria-invalid={error !== undefined}
        aria-busy={draft.isSaving}
        lang={code.replaceAll('_', '-')}
        dir="auto"
        rows={value.split('\n').length}
        placeholder={text('grid.missing')}
        value={value}
        onChange={(event) => draft.type(event.target.value)}
        onKeyDown={onKeyDown}
        onBlur={draft.save}
      />
      <div id={notesId}>
        {dropped.length > 0 && (
          <small className="warning">
            {text('grid.dropped', { placeholders: dropped.join(', ') })}
          </small>
        )}
        {theirs === undefined ? (
          error && <small className="error">{error}</small>
        ) : (
          <>
            <small className="error">
              {theirs ? `${text('grid.conflict')} ${theirs}` : text('grid.conflictRemoved')}
            </small>
            <Button size="small" onClick={draft.overwrite}>
              {text('grid.keepMine')}
            </Button>
            <Button size="small" onClick={draft.undo}>
              {text('grid.takeTheirs')}
            </Button>
          </>
        )}
      </div>
    </td>
  );
});
