import CheckOutlined from '@mui/icons-material/CheckOutlined';
import DeleteOutlined from '@mui/icons-material/DeleteOutlined';
import UndoOutlined from '@mui/icons-material/UndoOutlined';
import { memo, useId, useState, type KeyboardEvent } from 'react';
import { MASK, type Column, type ImportKind } from '../../../../../domain/grants/columns';
import { isAsked } from '../../../../../domain/grants/readGrant';
import { inOwnWords } from '../../../../i18n/language';
import { IconAction } from '../../../../ui/IconAction';
import { RevealButton } from '../../../../ui/Secret';
import { isMasked, isOut, withCell, withShapeAccepted, type Row } from '../rows';
import type { Entry } from '../survey';
import { useCause, useTexts } from '../useTexts';

interface CellProps {
  label: string;
  value: string;
  /** The value stays out of the page, and typing replaces it. */
  masked: boolean;
  readOnly: boolean;
  /** The id of the text that says what is wrong with it. */
  faultId?: string;
  onChange: (value: string) => void;
}

/** Takes what was typed on Enter or when it is left. Escape drops it. */
function Cell({ label, value, masked, readOnly, faultId, onChange }: CellProps) {
  const [draft, setDraft] = useState<string>();

  function commit() {
    const typed = draft?.trim();
    setDraft(undefined);
    if (typed === undefined || readOnly || (masked && typed === '')) return;
    if (typed !== value || faultId) onChange(typed);
  }
  function onKeyDown(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Enter') commit();
    if (event.key === 'Escape' && draft !== undefined) {
      event.stopPropagation();
      setDraft(undefined);
    }
  }
  return (
    <input
      aria-label={label}
      aria-invalid={faultId !== undefined}
      aria-describedby={faultId}
      autoComplete="off"
      // For browsers without `field-sizing`.
      size={masked ? MASK.length : Math.max(value.length, 3)}
      spellCheck={false}
      className={masked ? 'masked' : undefined}
      placeholder={masked && value ? MASK : undefined}
      readOnly={readOnly}
      value={draft ?? (masked ? '' : value)}
      onChange={({ target }) => setDraft(target.value)}
      onBlur={commit}
      onKeyDown={onKeyDown}
    />
  );
}

interface Props extends Entry {
  kind: ImportKind;
  columns: Column[];
  onChange: (row: Row) => void;
}

export const GridRow = memo(({ kind, columns, onChange, ...entry }: Props) => {
  const [text, causeOf, causeId] = [useTexts(), useCause(), useId()];
  const [shown, setShown] = useState(false);
  const { row, status } = entry;
  const { line, isRemoved, verdict } = row;
  const isMisshapen = row.faults.line !== undefined && !isRemoved;
  const readOnly = isOut(verdict) || status === 'removed' || (isMisshapen && !shown);

  const isAtFault = ({ name, term }: Column) =>
    status === 'rejected' &&
    (verdict.problems?.[name] ?? (verdict.idInDoubt && term === 'playerId'));

  return (
    <tr className={status}>
      <th scope="row">{line}</th>
      <td className="status" id={causeId}>
        <strong>{text(`statuses.${status}`)}</strong>
        {causeOf(entry)}
        {isMisshapen && `. ${text(shown ? 'goOver' : 'revealFirst')}`}
      </td>
      {columns.map((column) => (
        <td
          key={column.name}
          data-type={column.type}
          className={isAsked(column, row.cells) ? undefined : 'unread'}
        >
          <Cell
            label={text('cell', { column: inOwnWords(column.label), line })}
            value={row.cells[column.name] ?? ''}
            masked={!shown && isMasked(row, column)}
            readOnly={readOnly}
            faultId={isAtFault(column) ? causeId : undefined}
            onChange={(value) => onChange(withCell(kind, row, column, value))}
          />
        </td>
      ))}
      <td className="actions">
        {isMisshapen && shown && (
          <IconAction
            label={text('accept', { line })}
            icon={CheckOutlined}
            onClick={() => {
              setShown(false);
              onChange(withShapeAccepted(kind, row));
            }}
          />
        )}
        {columns.some((column) => isMasked(row, column)) && (
          <RevealButton shown={shown} onToggle={() => setShown(!shown)} />
        )}
        <IconAction
          label={text(isRemoved ? 'restore' : 'remove', { line })}
          icon={isRemoved ? UndoOutlined : DeleteOutlined}
          disabled={isOut(verdict)}
          onClick={() => onChange({ ...row, isRemoved: !isRemoved })}
        />
      </td>
    </tr>
  );
});
