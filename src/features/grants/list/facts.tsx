import { Box, Chip } from '@mui/material';
import { useTranslate } from 'react-admin';
import { asText, type Values } from '../../../../core/values';
import { DELIVERIES } from '../../../../domain/grants/wire';
import { catalog } from '../../../../resources/catalog';
import { textOf, utcOf } from '../../../api/calls/loose';
import { Blank } from '../../../crud/list/Value';
import { optionFor, useNamedOptions } from '../../../crud/useOptions';
import { inOwnWords } from '../../../i18n/language';
import { Facts } from '../../../ui/Facts';
import { Secret } from '../../../ui/Secret';
import type { Fact } from '../provider';

const COLOURS = {
  pending: 'info',
  delivered: 'success',
  refused: 'error',
  unknown: 'warning',
  withdrawn: 'default',
} as const;

/** The ledger counts as refused what was canceled before it was delivered, but nobody refused it. */
export const deliveryOf = ({ delivery, canceled }: Values) =>
  delivery === 'refused' && canceled
    ? 'withdrawn'
    : (DELIVERIES.find((each) => each === delivery) ?? 'unknown');

function DeliveryBadge({ row }: { row: Values }) {
  const translate = useTranslate();
  const delivery = deliveryOf(row);
  const reason = inOwnWords(asText(row.reason));
  return (
    <>
      <Chip
        variant="outlined"
        color={COLOURS[delivery]}
        label={translate(`grantLedger.delivery.${delivery}`)}
      />
      {reason && (
        <Box component="small" title={reason} sx={{ display: 'block', color: 'text.secondary' }}>
          {reason}
        </Box>
      )}
    </>
  );
}

export function useFactLabel() {
  const translate = useTranslate();
  return ({ name, as }: Fact) => {
    const label = translate(`freeSpins.fields.${name}`);
    return as === 'time' ? translate('crud.utc', { label }) : label;
  };
}

function OperatorName({ id }: { id: unknown }) {
  return optionFor(useNamedOptions(catalog.get('operators'), id).options, id).label;
}

/** A narrow column may break it between the day and the time, and nowhere else. */
function Time({ iso }: { iso: string }) {
  return (
    <time dateTime={iso}>
      <span style={{ whiteSpace: 'nowrap' }}>{iso.slice(0, 10)}</span> {iso.slice(11, 19)}
    </time>
  );
}

export function FactValue({ fact, row }: { fact: Fact; row: Values }) {
  const translate = useTranslate();
  const value = fact.value ? fact.value(row) : row[fact.name];
  const text = textOf(value);
  if (fact.as === 'delivery') return <DeliveryBadge row={row} />;
  if (fact.as === 'operator' && row.operatorName) return asText(row.operatorName);
  if (text === '') return <Blank />;
  if (fact.as === 'operator') return <OperatorName id={value} />;
  if (fact.as === 'secret') return <Secret text={text} />;
  if (fact.as === 'code') return <code title={text}>{text}</code>;
  if (fact.as === 'name' || fact.as === 'id') return <span className={fact.as}>{text}</span>;
  if (fact.as === 'time' && utcOf(value)) return <Time iso={utcOf(value)} />;
  if (['type', 'state', 'status'].includes(fact.name)) return inOwnWords(text);
  return typeof value === 'boolean' ? translate(value ? 'crud.yes' : 'crud.no') : text;
}

export function FactList({ facts, row }: { facts: Fact[]; row: Values }) {
  const labelOf = useFactLabel();
  return (
    <Facts
      of={facts.map((fact) => [labelOf(fact), <FactValue key={fact.name} fact={fact} row={row} />])}
    />
  );
}
