import { Box, Chip } from '@mui/material';
import type { Readiness } from '../../../../domain/operators';
import { useCan } from '../../../api/authProvider';
import { inOwnWords } from '../../../i18n/language';
import { Muted } from '../../../ui/layout';
import { Card, Finding, LIST, To, useText } from './parts';

const VERDICTS = {
  true: ['ready', 'success'],
  false: ['notReady', 'error'],
  null: ['partlyChecked', 'default'],
} as const;

const COLUMNS = { ...LIST, gap: '10px 24px', gridTemplateColumns: { md: '1fr 1fr' } };

export function ReadinessCard({ ready, items, unchecked }: Readiness) {
  const [text, edits] = [useText(), useCan('edit', 'operators')];
  const [verdict, color] = VERDICTS[`${ready}`];
  const nameOf = (name: string) => text(`checks.${name}`);
  return (
    <Card
      title={text('readiness')}
      action={<Chip variant="outlined" color={color} label={text(verdict)} />}
    >
      <Box component="ul" sx={COLUMNS}>
        {items.map(({ name, ok, message, fault, link }) => (
          <li key={name}>
            <Finding tone={ok ? 'success' : 'error'}>
              {ok || (!edits && link.startsWith('/operators')) ? (
                <strong>{nameOf(name)}</strong>
              ) : (
                <To to={link}>{text('fix', { name: nameOf(name) })}</To>
              )}
              <Muted>{inOwnWords(message, fault)}</Muted>
            </Finding>
          </li>
        ))}
      </Box>
      {unchecked.length > 0 && (
        <Muted>{text('unchecked', { names: unchecked.map(nameOf).join(', ') })}</Muted>
      )}
    </Card>
  );
}
