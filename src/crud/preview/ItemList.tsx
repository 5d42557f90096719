import { Box, Chip } from '@mui/material';
import { memo, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { DETAILS, type AuditItem, type Preview } from '../../../core/audit/wire';
import { Diff, RecordName } from './Diff';
import type { Item } from './lines';
import { useNames } from './useNames';

export const OUTCOMES = ['created', 'updated', 'removed'] as const;
export const OUTCOME_COLOURS = { created: 'success', updated: 'info', removed: 'error' } as const;

export const outcomeOf = ({ before, after }: { before: unknown; after: unknown }) =>
  after ? (before ? 'updated' : 'created') : 'removed';

/** Of several, the first is open, and each other opens on a click. */
function Folded({ index, item, children }: { index: number; item: Item; children: ReactNode }) {
  return (
    <Box
      component="details"
      open={index === 0}
      sx={{ typography: 'body2', borderBottom: 1, borderColor: 'divider' }}
    >
      <Box component="summary" sx={{ py: 1, cursor: 'pointer', overflowWrap: 'anywhere' }}>
        {children}
      </Box>
      <Box sx={{ pl: { sm: 2.5 }, pb: 1.5 }}>
        <Diff item={item} />
      </Box>
    </Box>
  );
}

interface Props {
  items: AuditItem[];
  /** The changes have yet to be made. */
  planned?: boolean;
}

/** Records with their differences. */
export const ItemList = memo(function ItemList({ items, planned }: Props) {
  const [translate, names] = [useTranslate(), useNames()];
  return (
    <div>
      {' '}
      {items.map((item, index) => (
        // New records may have no key yet.
        <Folded key={`${index} ${item.resource} ${item.key}`} index={index} item={item}>
          {item.resource !== DETAILS && (
            <Chip
              component="span"
              variant="outlined"
              color={OUTCOME_COLOURS[outcomeOf(item)]}
              label={translate(`preview.${planned ? 'outcomes' : 'made'}.${outcomeOf(item)}`)}
              sx={{ mx: 0.5 }}
            />
          )}
          <Box component="span" sx={{ mx: 0.5, color: 'text.secondary' }}>
            {names.resource(item.resource)}
          </Box>{' '}
          <RecordName item={item} />
        </Folded>
      ))}
    </div>
  );
});

/** What would be sent to outside systems. */
export const EffectList = memo(function EffectList({ effects }: Pick<Preview, 'effects'>) {
  const [translate, names] = [useTranslate(), useNames()];
  return (
    <section aria-label={translate('preview.sends')}>
      <Box sx={{ typography: 'h3' }}>{translate('preview.sends')}</Box>
      {effects.map(({ kind, payload: after }, index) => (
        <Folded
          key={index}
          index={index}
          item={{ resource: DETAILS, key: null, before: null, after }}
        >
          {names.action(kind === 'chat' ? 'chat-message' : kind)}
        </Folded>
      ))}
    </section>
  );
});
