import CheckOutlined from '@mui/icons-material/CheckOutlined';
import DeleteOutlined from '@mui/icons-material/DeleteOutlined';
import UndoOutlined from '@mui/icons-material/UndoOutlined';
import { memo, useId, useState } from 'react';
import { FILE_COLUMNS, type ImportKind } from '../../../../../core/grants/columns';
import { IconAction } from '../../../../ui/IconAction';
import { RevealButton } from '../../../../ui/Secret';
import { isMasked, isOut, withCell, withShapeAccepted, type Row } from '../rows';
import type { Entry } from '../survey';
import { useCause, useTexts } from '../useTexts';
import { Cell } from './Cell';

interface Props extends Entry {
  kind: ImportKind;
  onChange: (row: Row) => void;
}

export const GridRow = memo(({ kind, row, onChange, ...verdict }: Props) => {
  const [text, causeOf, causeId] = [useTexts(), useCause(), useId()];
  const [shown, setShown] = useState(false);
  const { line, isRemoved } = row;
  const columns = FILE_COLUMNS[kind];
  const isMisshapen = row.faults.line !== undefined && !isRemoved;
  const readOnly = isOut(verdict) || verdict.status === 'removed' || (isMisshapen && !shown);

  return (
    <tr className={verdict.status}>
      <th scope="row">{line}</th>
      <td className="status" id={causeId}>
        <strong>{text(`statuses.${verdict.status}`)}</strong>
        {causeOf(verdict)}
        {isMisshapen && `. ${text(shown ? 'goOver' : 'revealFirst')}`}
      </td>
      {columns.map((column) => (
        <td key={column.name}>
          <Cell
            label={text('cell', { column: column.label, line })}
            value={row.cells[column.name] ?? ''}
            masked={!shown && isMasked(row, column)}
            readOnly={readOnly}
            faultId={verdict.problems?.[column.name] && causeId}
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
