import { Alert, Box, Link } from '@mui/material';
import { memo, useMemo, useState } from 'react';
import { useTranslate } from 'react-admin';
import type { AuditItem } from '../../../../core/audit/wire';
import { toggledIn } from '../../../../core/values';
import type { ChangeGroup, LimitsSummary, Unlinked } from '../../../../domain/limits/wire';
import { outcomeOf } from '../../../crud/preview/ItemList';
import { eachInOwnWords } from '../../../i18n/language';
import { useCount } from '../../../ui/format';
import { FRAMED } from '../../../ui/layout';
import { Few, SectionRow, type Bundle } from './SectionRow';
import { useDescriptions, type Descriptions } from './useDescriptions';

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
      warnings: joined(known?.warnings, eachInOwnWords(group.warnings, group.warningFaults)),
      groups: joined(known?.groups, [group]),
    });
  }
  return [...sections.values()];
}

function Leaving(props: { count: number; groups: Unlinked[]; describe: Descriptions }) {
  const { count, groups, describe } = props;
  const counted = useCount();
  const unlisted = groups.reduce((rest, group) => rest - group.count, count);
  return (
    <Alert severity="info">
      <b>{counted('limitsPreview.leaving', count)}</b>
      {groups.map((group, index) => (
        <div key={index}>
          {describe.templateName(group.templateId)}: {describe.names('operators', group.operators)}{' '}
          · <Few first={6} between=", " items={group.currencies} />·{' '}
          <Few first={6} between=", " items={describe.names('tables', group.tables)} />
        </div>
      ))}
      {unlisted > 0 && counted('limitsPreview.andMore', unlisted)}
    </Alert>
  );
}

/** So few groups fit on the screen with all their values. */
const FEW_GROUPS = 3;

/** A line for each outcome and currency, which opens to its tables and values. */
export const ChangeList = memo(function ChangeList({
  limits,
  items,
}: {
  limits: LimitsSummary;
  items?: AuditItem[];
}) {
  const { groups, unlisted, leavingTemplate } = limits;
  const translate = useTranslate();
  const counted = useCount();
  const describe = useDescriptions(
    useMemo(() => [...groups, ...(leavingTemplate?.groups ?? [])], [groups, leavingTemplate]),
    items,
  );
  const sections = useMemo(() => sectionsOf(groups), [groups]);
  const keys = sections.map(({ key }) => key);
  const [opened, setOpened] = useState(groups.length <= FEW_GROUPS ? keys : []);
  const allOpen = opened.length === keys.length;
  const toggle = (key: string) => setOpened(toggledIn(opened, key));

  return (
    <Box
      sx={{ display: 'grid', gap: 1, typography: 'body2', '.muted': { color: 'text.secondary' } }}
    >
      {leavingTemplate && <Leaving {...leavingTemplate} describe={describe} />}
      <Link
        component="button"
        sx={{ justifySelf: 'end' }}
        onClick={() => setOpened(allOpen ? [] : keys)}
      >
        {translate(allOpen ? 'limitsPreview.collapseAll' : 'limitsPreview.expandAll')}
      </Link>
      <Box
        component="ul"
        aria-label={translate('limitsPreview.changes')}
        sx={{ ...FRAMED, m: 0, p: 0, listStyle: 'none', overflowWrap: 'anywhere' }}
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
