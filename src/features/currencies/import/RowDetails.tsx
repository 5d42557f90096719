import { Box, Chip } from '@mui/material';
import { changedFields, isWritten, type ImportRow } from '../../../../domain/currencies/importRows';
import type { Values } from '../../../../core/values';
import { useEntity } from '../../../crud/entity';
import { Value } from '../../../crud/list/Value';
import { useLabels } from '../../../crud/useLabels';
import { inOwnWords } from '../../../i18n/language';

const PERCENT = new Intl.NumberFormat('en', {
  style: 'percent',
  signDisplay: 'always',
  maximumFractionDigits: 1,
});

// A fall of 99.99% must not read as all of it.
const DEEPEST_FALL = -0.999;

/** The values that an entry sets, each beside the one that it replaces; and its note. */
export function RowDetails({ row, move }: { row: ImportRow; move?: number }) {
  const { resource } = useEntity();
  const labels = useLabels();
  const { before, updated, note, outcome } = row;
  const after: Values = { ...row.after, updated };
  const fields = [
    ...(isWritten(row) ? changedFields(resource, before, after) : []),
    ...resource.fields.filter(({ name }) => updated && name === 'updated'),
  ];
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 2, py: 0.5 }}>
      {fields
        .filter((field) => field !== resource.key)
        .map((field) => (
          <span key={field.name}>
            <Box component="span" sx={{ color: 'text.secondary' }}>
              {labels.field(field)}
            </Box>{' '}
            {before && (
              <>
                <Value field={field} value={before[field.name]} /> →{' '}
              </>
            )}
            <Value field={field} value={after[field.name]} />
          </span>
        ))}
      {move && (
        <Chip size="small" color="warning" label={PERCENT.format(Math.max(move, DEEPEST_FALL))} />
      )}
      {note && (
        <Box component="span" sx={{ color: outcome === 'rejected' ? 'error.main' : undefined }}>
          {inOwnWords(note)}
        </Box>
      )}
    </Box>
  );
}
