import { Box, Link } from '@mui/material';
import { memo, useMemo, useState } from 'react';
import { useTranslate } from 'react-admin';
import type { ChangeGroup, LimitsSummary } from '../../../../domain/limits/wire';
import { outcomeOf } from '../../../crud/preview/ItemList';
import { useCount } from '../../../ui/format';
import { SectionRow, type Bundle } from './SectionRow';
import { useDescriptions } from './useDescriptions';

const joined = <Item,>(a: Item[] = [], b: Item[]) => [...new Set([...a, ...b])];

/** Keeps the server's order, which starts with what most needs a look. */
function sectionsOf(groups: ChangeGroup[]): Bundle[] {
  const sections = new Map<string, Bundle>();
  for (const group of groups) {
    const { currency, limitType } = group;
    const outcome = outcomeOf(group);
    const key = `${outcome} ${limitType} ${currency}`;
    const known = sections.get(key);
    sections.set(key, {
      key,
      outcome,
      currency,
      limitType,
      count: (known?.count ?? 0) + group.count,
      operators: joined(known?.operators, group.operators),
      tables: joined(known?.tables, group.tables),
      warnings: joined(known?.warnings, group.warnings),
      groups: joined(known?.groups, [group]),
    });
  }
  return [...sections.values()];
}

/** So few groups fit on the screen with all their values. */
const FEW_GROUPS = 3;

/** A line for each outcome and currency, which opens to its tables and values. */
export const ChangeList = memo(function ChangeList({ limits }: { limits: LimitsSummary }) {
  const { groups, unlisted } = limits;
  const translate = useTranslate();
  const counted = useCount();
  const describe = useDescriptions(groups);
  const sections = useMemo(() => sectionsOf(groups), [groups]);
  const keys = sections.map(({ key }) => key);
  const [opened, setOpened] = useState(groups.length <= FEW_GROUPS ? keys : []);
  const allOpen = opened.length === keys.length;
  const toggle = (key: string) =>
    setOpened(opened.includes(key) ? opened.filter((each) => each !== key) : [...opened, key]);

  return (
    <Box
      sx={{ display: 'grid', gap: 1, typography: 'body2', '.muted': { color: 'text.secondary' } }}
    >
      <Box sx={{ display: 'flex', justifyContent: 'flex-end' }}>
        <Link component="button" onClick={() => setOpened(allOpen ? [] : keys)}>
          {translate(allOpen ? 'limitsPreview.collapseAll' : 'limitsPreview.expandAll')}
        </Link>
      </Box>
      <Box
        component="ul"
        aria-label={translate('limitsPreview.changes')}
        sx={{
          m: 0,
          p: 0,
          listStyle: 'none',
          border: 1,
          borderColor: 'divider',
          borderRadius: 1,
          overflowWrap: 'anywhere',
        }}
      >
        {sections.map((section) => (
          <SectionRow
            key={section.key}
            section={section}
            describe={describe}
            open={opened.includes(section.key)}
            onToggle={() => toggle(section.key)}
          />
        ))}
      </Box>
      {unlisted > 0 && <div className="muted">{counted('limitsPreview.unlisted', unlisted)}</div>}
    </Box>
  );
});
