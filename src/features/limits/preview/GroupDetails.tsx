import { Box, Link } from '@mui/material';
import { useState } from 'react';
import type { ChangeGroup } from '../../../../core/limits/wire';
import { useCount } from './useCount';
import type { Descriptions, ValueLine } from './useDescriptions';

const NAMES_SHOWN = 6;

function Names({ names }: { names: string[] }) {
  const counted = useCount();
  const [shown, setShown] = useState(NAMES_SHOWN);
  return (
    <>
      {names.slice(0, shown).join(', ')}{' '}
      {names.length > shown && (
        <Link
          component="button"
          sx={{ verticalAlign: 'baseline' }}
          onClick={() => setShown(Infinity)}
        >
          {counted('limitsPreview.andMore', names.length - shown)}
        </Link>
      )}
    </>
  );
}

export const Value = ({ label, before, text }: ValueLine) => (
  <span>
    <span className="muted">{label}</span> {before !== undefined && `${before} → `}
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
        <Names names={describe.names('operators', group.operators)} />·{' '}
        <Names names={describe.names('tables', group.tables)} />
      </div>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', columnGap: 2.5, rowGap: 0.25 }}>
        {describe.values(group).map((line, index) => (
          <Value key={index} {...line} />
        ))}
      </Box>
      {group.warnings.length > 0 && (
        <Box component="ul" sx={{ m: 0, pl: 2, color: 'warning.main', listStyle: 'disc' }}>
          {group.warnings.map((warning, index) => (
            <li key={index}>{warning}</li>
          ))}
        </Box>
      )}
    </Box>
  );
}
