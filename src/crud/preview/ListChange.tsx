import { Box } from '@mui/material';
import { asText } from '../../../core/values';
import type { Wording } from './codes';
import type { Line } from './lines';

/** In a long list of words, such as a role's rights, the difference is easily missed. */
export function ListChange({
  line: { before, after, field },
  word = String,
}: {
  line: Line;
  word?: Wording;
}) {
  if (!Array.isArray(before) || !Array.isArray(after) || field?.reference) return null;
  if (before.length < 2 || [before, after].flat().some((each) => typeof each !== 'string'))
    return null;
  const marked = (sign: string, list: unknown[], other: unknown[]) =>
    list.filter((each) => !other.includes(each)).map((each) => `${sign} ${word(asText(each))}`);
  return (
    <Box sx={{ fontWeight: 700 }}>
      {[...marked('+', after, before), ...marked('−', before, after)].join(', ')}
    </Box>
  );
}
