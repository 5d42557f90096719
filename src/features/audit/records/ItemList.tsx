import { Box, Chip } from '@mui/material';
import { useTranslate } from 'react-admin';
import { DETAILS, type AuditItem } from '../../../../core/audit/wire';
import { OUTCOME_COLOURS } from '../../limits/preview/sections';
import { useNames } from '../useNames';
import { Diff } from './Diff';
import { RecordName } from './RecordName';

const outcomeOf = ({ before, after }: AuditItem) =>
  after ? (before ? 'updated' : 'created') : 'removed';

interface Props {
  items: AuditItem[];
  /** The changes have yet to be made. */
  planned?: boolean;
}

/** Records with their differences. Of several, each opens on a click. */
export function ItemList({ items, planned }: Props) {
  const translate = useTranslate();
  const names = useNames();
  const outcomes = planned ? 'limitsPreview.outcomes' : 'audit.outcomes';
  return (
    <Box sx={{ typography: 'body2' }}>
      {items.map((item, index) => (
        <Box
          key={`${item.resource} ${item.key}`}
          component="details"
          open={index === 0}
          sx={{ borderBottom: 1, borderColor: 'divider' }}
        >
          <Box component="summary" sx={{ py: 1, cursor: 'pointer', overflowWrap: 'anywhere' }}>
            {item.resource !== DETAILS && (
              <Chip
                component="span"
                variant="outlined"
                color={OUTCOME_COLOURS[outcomeOf(item)]}
                label={translate(`${outcomes}.${outcomeOf(item)}`)}
                sx={{ mx: 0.5 }}
              />
            )}
            <Box component="span" sx={{ mx: 0.5, color: 'text.secondary' }}>
              {names.resource(item.resource)}
            </Box>{' '}
            <RecordName item={item} />
          </Box>
          <Box sx={{ pl: { sm: 2.5 }, pb: 1.5 }}>
            <Diff item={item} />
          </Box>
        </Box>
      ))}
    </Box>
  );
}
