import ChevronRight from '@mui/icons-material/ChevronRight';
import { Box, ButtonBase, Link } from '@mui/material';
import { useState, type ComponentProps } from 'react';
import { useTranslate } from 'react-admin';
import type { Counts } from '../../../../core/audit/wire';
import { EURO } from '../../../../domain/currencies/currency';
import { DEFAULT_TYPE, limitTypeName } from '../../../../domain/limits/limit';
import type { ChangeGroup } from '../../../../domain/limits/wire';
import { OUTCOME_COLOURS } from '../../../crud/preview/ItemList';
import { eachInOwnWords } from '../../../i18n/language';
import { useCount } from '../../../ui/format';
import { OVERLINED } from '../../../ui/layout';
import {
  formatSpan,
  formatWorth,
  spanOf,
  type Descriptions,
  type ValueLine,
} from './useDescriptions';

/** The first few of a list, and a link to the rest. */
export function Few({
  items,
  first,
  between,
}: {
  items: string[];
  first: number;
  between: string;
}) {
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

const Value = ({ label, before, text }: ValueLine) => (
  <span>
    <Box component="span" className="muted" sx={{ mr: 0.5 }}>
      {label}
    </Box>{' '}
    {before !== undefined && `${before} → `}
    {before === undefined ? text : <b>{text}</b>}
  </span>
);

/** Where a group's limits are, and their values. */
function GroupDetails({ group, describe }: { group: ChangeGroup; describe: Descriptions }) {
  const counted = useCount();
  return (
    <Box component="li" sx={{ display: 'grid', gap: 0.75, py: 1.25, ...OVERLINED }}>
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
          <Few first={3} between=". " items={eachInOwnWords(group.warnings, group.warningFaults)} />
        </Box>
      )}
    </Box>
  );
}

/** The groups with one outcome, currency and limit type: a line of the preview. */
export interface Bundle extends Omit<ChangeGroup, 'before' | 'after'> {
  key: string;
  outcome: keyof Counts;
  groups: ChangeGroup[];
}

/** The first difference of a change; otherwise the lowest and highest amount, and their worth. */
function Headline({ section, describe }: { section: Bundle; describe: Descriptions }) {
  const { outcome, groups, currency } = section;
  const counted = useCount();
  if (outcome === 'updated') {
    const lines = groups.flatMap((group) => describe.values(group));
    const more = new Set(lines.map((line) => JSON.stringify(line))).size - 1;
    return (
      <>
        {lines[0] && <Value {...lines[0]} />}{' '}
        {more > 0 && <span className="muted">{counted('limitsPreview.andMore', more)}</span>}
      </>
    );
  }
  const span = spanOf(groups.map(({ before, after }) => (after ?? before)?.settings ?? {}));
  const toEUR = currency === EURO ? undefined : describe.money.get(currency)?.toEUR;
  return (
    span && (
      <>
        {formatSpan(span)}{' '}
        {toEUR && (
          <Box component="span" className="muted" sx={{ display: 'inline-block' }}>
            ({formatWorth(span, toEUR)})
          </Box>
        )}
      </>
    )
  );
}

const LINE = {
  display: 'grid',
  gridTemplateColumns: {
    xs: '20px minmax(56px, max-content) 1fr auto',
    sm: '20px 60px 112px 88px minmax(0, 2fr) minmax(0, 3fr)',
  },
  columnGap: 1,
  alignItems: 'start',
  width: 1,
  px: 1,
  py: 0.75,
  font: 'inherit',
  textAlign: 'start',
  '&:hover, &.Mui-focusVisible': { bgcolor: 'action.hover' },
};
const WIDE = { gridColumn: { xs: '2 / -1', sm: 'auto' } };

type Props = ComponentProps<typeof Headline> & { open: boolean; onToggle: () => void };

export function SectionRow({ section, describe, open, onToggle }: Props) {
  const { outcome, currency, limitType, warnings } = section;
  const translate = useTranslate();
  const counted = useCount();
  return (
    <Box component="li" sx={{ '& + &': OVERLINED }}>
      <ButtonBase aria-expanded={open} sx={LINE} onClick={onToggle}>
        <ChevronRight
          sx={{ fontSize: 18, color: 'text.secondary', rotate: open ? '90deg' : '0deg' }}
        />
        <Box component="span" sx={{ color: `${OUTCOME_COLOURS[outcome]}.main`, fontWeight: 600 }}>
          {translate(`preview.outcomes.${outcome}`)}
        </Box>{' '}
        <span>
          <b>{currency}</b> {limitType !== DEFAULT_TYPE && limitTypeName(limitType)}
        </span>{' '}
        <span>{counted('limitsPreview.limits', section.count)}</span>{' '}
        <Box component="span" sx={WIDE}>
          {describe.inShort('operators', section.operators)} ·{' '}
          {describe.inShort('tables', section.tables)}
        </Box>{' '}
        <Box component="span" sx={WIDE}>
          <Headline section={section} describe={describe} />
        </Box>{' '}
        {!open && warnings.length > 0 && (
          <Box
            component="span"
            sx={{ gridColumn: { xs: '2 / -1', sm: '3 / -1' }, color: 'warning.main' }}
          >
            {warnings[0]}{' '}
            {warnings.length > 1 && `(${counted('limitsPreview.andMore', warnings.length - 1)})`}
          </Box>
        )}
      </ButtonBase>
      {open && (
        <Box component="ul" sx={{ m: 0, pl: 4.5, pr: 1.5, listStyle: 'none' }}>
          {section.groups.map((group, index) => (
            <GroupDetails key={index} group={group} describe={describe} />
          ))}
        </Box>
      )}
    </Box>
  );
}
