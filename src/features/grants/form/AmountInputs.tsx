import { Box } from '@mui/material';
import type { Column, FormKind } from '../../../../domain/grants/columns';
import { ColumnInput } from './ColumnInput';
import type { FormState } from './GrantForm';

const ROW = {
  display: 'grid',
  gridAutoFlow: { sm: 'column' },
  gridAutoColumns: 'minmax(0, 1fr)',
  gap: 2.5,
};

export const isAmount = ({ type, when }: Column) => type === 'spinType' || when !== undefined;

interface Props {
  kind: FormKind;
  columns: Column[];
  form: FormState;
}

/** The type of spins and its amounts share a line, so that switching it moves nothing else. */
export function AmountInputs({ kind, columns, form }: Props) {
  if (columns.length === 0) return null;
  return (
    <Box className="wide" sx={ROW}>
      {columns.map((column) => (
        <ColumnInput key={column.name} kind={kind} column={column} form={form} />
      ))}
    </Box>
  );
}
