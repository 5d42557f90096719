import { Box, Link } from '@mui/material';
import { useState } from 'react';
import type { ChangeGroup } from '../../../../domain/limits/wire';
import { inOwnWords } from '../../../i18n/language';
import { useCount } from '../../../ui/useCount';
import type { Descriptions, ValueLine } from './useDescriptions';

/** The first few of a list, and a link to the rest. */
function Few({ items, first, between }: { items: string[]; first: number; between: string }) {
  const counted = useCount();
  const [shown, setShown] = useState(first);
  return (
    <>
      {items.slice(0, shown).join(between)}{' '}
      {items.length > shown && (
        <Link
          component="button"
          underline="always"
          sx={{ verticalAlign: 'baseline' }}
          onClick={() => setShown(Infinity)}
        >
          {counted('limitsPreview.andMore', items.length - shown)}
        </Link>
      )}
    </>
  );
}

export const Value = ({ label, before, text }: ValueLine) => (
  <span>
    <Box component="span" className="muted" sx={{ mr: 0.5 }}>
      {label}
    </Box>{' '}
    {before !== undefined && `${before} → `}
    {before === undefined ? text : <b>{text}</b>}
  </span>
);

/** Where a group's limits are, and their values. */
export function GroupDetails({ group, describe }: { group: ChangeGroup; describe: Descriptions }) {
  const counted = useCount();
  return (
    <Box
      component="li"
      sx={{ display: 'grid', gap: 0.75, py: 1.25, borderTop: 1, borderColor: 'divider' }}
    >
      <div>
        <b>{counted('limitsPreview.limits', group.count)}</b> ·{' '}
        <Few first={6} between=", " items={describe.names('operators', group.operators)} />·{' '}
        <Few first={6} between=", " items={describe.names('tables', group.tables)} />
      </div>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', columnGap: 2.5, rowGap: 0.25 }}>
        {describe.values(group).map((line, index) => (
          <Value key={index} {...line} />
        ))}
      </Box>
      {group.warnings.length > 0 && (
        <Box sx={{ color: 'warning.main' }}>
          <Few
            first={3}
            between=". "
            items={group.warnings.map((warning) => inOwnWords(warning))}
          />
        </Box>
      )}
    </Box>
  );
}
