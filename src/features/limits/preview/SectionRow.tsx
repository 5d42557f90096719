import ChevronRight from '@mui/icons-material/ChevronRight';
import { Box, ButtonBase } from '@mui/material';
import { useTranslate } from 'react-admin';
import { EURO } from '../../../../domain/currencies/currency';
import { DEFAULT_TYPE, limitTypeName } from '../../../../domain/limits/limit';
import { inOwnWords } from '../../../i18n/language';
import { useCount } from '../../../ui/useCount';
import { formatSpan, formatWorth, spanOf } from './amountTexts';
import { GroupDetails, Value } from './GroupDetails';
import { OUTCOME_COLOURS, type Section } from './sections';
import type { Descriptions } from './useDescriptions';

interface Props {
  section: Section;
  describe: Descriptions;
}

/** The first difference of a change; otherwise the lowest and highest amount, and their worth. */
function Headline({ section: { outcome, groups, currency }, describe }: Props) {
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
    xs: '20px 56px 1fr auto',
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

export function SectionRow(props: Props & { open: boolean; onToggle: () => void }) {
  const { section, describe, open, onToggle } = props;
  const { outcome, currency, limitType, warnings } = section;
  const translate = useTranslate();
  const counted = useCount();
  return (
    <Box component="li" sx={{ '& + &': { borderTop: 1, borderColor: 'divider' } }}>
      <ButtonBase aria-expanded={open} sx={LINE} onClick={onToggle}>
        <ChevronRight
          sx={{ fontSize: 18, color: 'text.secondary', rotate: open ? '90deg' : '0deg' }}
        />
        <Box component="span" sx={{ color: `${OUTCOME_COLOURS[outcome]}.main`, fontWeight: 600 }}>
          {translate(`limitsPreview.outcomes.${outcome}`)}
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
            {inOwnWords(warnings[0])}{' '}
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
