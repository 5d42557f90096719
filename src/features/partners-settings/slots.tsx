import { Box } from '@mui/material';
import { findField } from '../../../core/fields';
import { asText, isBlank } from '../../../core/values';
import { useEntity, type RecordProps, type Slots } from '../../crud/entity';
import { Blank, Value } from '../../crud/list/Value';

/** The column is the id; the name beside it says whose it is. */
function Operator({ record }: RecordProps) {
  const field = findField(useEntity().resource.fields, 'partnerId');
  const id: unknown = record.partnerId;
  if (!field || isBlank(id)) return <Blank />;
  return (
    <>
      {asText(id)}{' '}
      <Box component="span" sx={{ ml: 1, color: 'text.secondary' }}>
        <Value field={field} value={id} />
      </Box>
    </>
  );
}

export default {
  cells: { partnerId: Operator },
  exported: { partnerId: ({ partnerId }) => partnerId },
} satisfies Slots;
