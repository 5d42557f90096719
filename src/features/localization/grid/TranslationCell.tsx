import { Button } from '@mui/material';
import { memo, useId, type KeyboardEvent } from 'react';
import { ENGLISH } from '../../../../domain/localization/languages';
import { droppedPlaceholders } from '../../../../domain/localization/placeholders';
import type { Term } from '../../../../domain/localization/wire';
import { isComposing } from '../../../ui/isComposing';
import { useTexts } from '../useTexts';
import { useTranslationDraft } from './useTranslationDraft';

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

/** Always an input, so that Tab and a click lead straight to typing. Leaving it saves. */
export const TranslationCell = memo(({ term, code, language }: Props) => {
  const [text, notesId] = [useTexts(), useId()];
  const cell = text('grid.cell', { key: term.key, language });
  const draft = useTranslationDraft(term, code, cell);
  const { value, theirs, error } = draft;
  const dropped = code === ENGLISH ? [] : droppedPlaceholders(term.texts[ENGLISH] ?? '', value);

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>) {
    if (isComposing(event) || event.shiftKey) return;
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
    <td className={code === ENGLISH ? 'translation english' : 'translation'}>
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
