import { Alert, Box, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useLocale, type RaRecord } from 'react-admin';
import { formatTime } from '../../../../core/fields/date/kind';
import { asText } from '../../../../core/values';
import { ADDRESS_FIELDS, isOverlapping } from '../../../../domain/operators';
import { useCan } from '../../../api/authProvider';
import { serverNow } from '../../../api/serverClock';
import { useRead } from '../../../api/useRead';
import { inOwnWords } from '../../../i18n/language';
import { describeAge } from '../../../ui/format';
import { Muted } from '../../../ui/layout';
import { operatorPage } from '../OperatorLink';
import { Card, Facts, Finding, LIST, To, useFieldFacts, useText, type PartProps } from './parts';

// The cards of what the operator's own record holds.

const DETAILS = ['id', 'generalOperatorId', 'apiVersion', 'skin', 'workOnHalfPause'];

export function DetailsCard({ operator }: PartProps) {
  const [text, factsOf] = [useText(), useFieldFacts()];
  return (
    <Card title={text('details')}>
      <Facts facts={factsOf(operator, DETAILS)} />
    </Card>
  );
}

export function SecretCard(props: PartProps & { onStep: (step: string) => void }) {
  const { operator, summary, onStep } = props;
  const [text, factsOf, locale] = [useText(), useFieldFacts(), useLocale()];
  const edits = useCan('edit', 'operators');
  const since = summary.secretSince;
  const overlaps = isOverlapping(operator, serverNow());
  const age =
    since && `${formatTime(since)} (${describeAge(serverNow() - Date.parse(since), locale)})`;
  const facts = factsOf(operator, ['secret', ...(overlaps ? ['previousSecret'] : [])]);
  if (age) facts.splice(1, 0, [text(operator.secretRotatedAt ? 'rotated' : 'neverRotated'), age]);
  const button = (step: string) =>
    edits && (
      <Button size="small" variant="outlined" onClick={() => onStep(step)}>
        {text(`${step}.action`)}
      </Button>
    );
  return (
    <Card title={text('checks.secret')} action={button('rotate')}>
      <Facts facts={facts} />
      {overlaps && (
        <Alert severity="info">
          <Box sx={{ mb: edits ? 1 : 0 }}>
            {text('overlapUntil', { time: formatTime(asText(operator.previousSecretUntil)) })}
          </Box>
          {button('endOverlap')}
        </Alert>
      )}
    </Card>
  );
}

const TONES = {
  reached: 'success',
  doubtful: 'warning',
  failed: 'error',
  missing: 'error',
} as const;

export function WalletCard({ operator }: { operator: RaRecord }) {
  const [text, factsOf] = [useText(), useFieldFacts()];
  // A result stands only beside the addresses that it is about.
  const key = ['checkWallet', operator.id, ADDRESS_FIELDS.map((name) => asText(operator[name]))];
  const check = useRead('checkWallet', operator.id, { key, enabled: false, gcTime: 0 });
  const results = check.isFetching ? [] : (check.data?.items ?? []);
  const facts = ADDRESS_FIELDS.flatMap((name) => {
    const result = results.find(({ field }) => field === name);
    return factsOf(operator, [name]).map(([label, value]): [string, ReactNode] => [
      label,
      <>
        {operator[name] ? asText(operator[name]) : value}
        {result && (
          <Finding tone={TONES[result.state]}>{inOwnWords(result.message, result.fault)}</Finding>
        )}
      </>,
    ]);
  });
  const checks = useCan('checkWallet', 'operators');
  const button = checks && (
    <Button
      size="small"
      variant="outlined"
      loading={check.isFetching}
      onClick={() => void check.refetch()}
    >
      {text('checkWallet')}
    </Button>
  );
  return (
    <Card title={text('checks.wallet')} action={button}>
      <div aria-live="polite">
        <Facts facts={facts} />
      </div>
      {check.failure && <Alert severity="error">{check.failure}</Alert>}
      {checks && <Muted>{text('checkWalletHint')}</Muted>}
    </Card>
  );
}

export function ProvidersCard({ operator, summary: { providers } }: PartProps) {
  const text = useText();
  return (
    <Card title={text('providers')}>
      {providers.length === 0 ? (
        <Muted>{text('none')}</Muted>
      ) : (
        <Box component="ul" sx={LIST}>
          {providers.map(({ name, message, fault }) => (
            <li key={name}>
              <Finding tone={message ? 'error' : 'success'}>
                <To to={`${operatorPage(operator.id)}?edit=${encodeURIComponent(name)}`}>{name}</To>
                {message && <Muted>{inOwnWords(message, fault)}</Muted>}
              </Finding>
            </li>
          ))}
        </Box>
      )}
    </Card>
  );
}
