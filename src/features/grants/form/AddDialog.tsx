import { Box } from '@mui/material';
import { useTranslate } from 'react-admin';
import { textOf, utcOf } from '../../../../core/loose';
import type { Values } from '../../../../core/values';
import { FORM_COLUMNS, type Column } from '../../../../domain/grants/columns';
import { isAsked, readGrant } from '../../../../domain/grants/readGrant';
import { totalsOf } from '../../../../domain/grants/totals';
import { useCan } from '../../../api/authProvider';
import type { Provider } from '../provider';
import { GrantForm, type Reading } from './GrantForm';
import { AmountInputs, ColumnInput, isAmount } from './inputs';

interface Props {
  provider: Provider;
  /** The row to copy. */
  original?: Values;
  onClose: () => void;
}

function asTyped({ type }: Column, value: unknown): unknown {
  if (type === 'start' || type === 'end') return utcOf(value);
  if (type === 'spinType') return value === 'variable' ? value : 'regular';
  return type === 'ids' ? (value ?? []) : textOf(value);
}

export default function AddDialog({ provider, original, onClose }: Props) {
  const translate = useTranslate();
  const hasLedger = useCan('hasLedger');
  const { kind, copy, stamp } = provider;
  const isCampaign = kind === 'campaign';
  // An existing back end knows the operator of a campaign by itself, and adds only regular ones.
  const columns = FORM_COLUMNS[kind].filter(
    ({ type }) => hasLedger || !isCampaign || (type !== 'operator' && type !== 'spinType'),
  );
  const source = original ? { ...original, ...copy?.(original) } : {};
  // A campaign names the operator.
  const askedIn = (values: Values) =>
    columns.filter(
      (column) => isAsked(column, values) && !(values.chargedTo && column.type === 'operator'),
    );

  function read(values: Values): Reading {
    const { terms, problems } = readGrant(askedIn(values), values);
    const body = Object.fromEntries(askedIn(values).map(({ name, term }) => [name, terms[term]]));
    const [total] = terms.currency ? totalsOf([terms]) : [];
    return {
      problems,
      body: (nonce) => ({ ...body, ...stamp?.(body, nonce) }),
      cost: total?.cost
        ? translate(isCampaign ? 'freeSpins.totalEach' : 'freeSpins.total', { ...total })
        : undefined,
    };
  }

  // A period's two ends share a line.
  const place = ({ type }: Column) => (type === 'start' ? { gridColumnStart: 1 } : undefined);
  const initial = columns.map((each) => [each.name, asTyped(each, source[each.name])] as const);
  return (
    <GrantForm
      title={translate(`freeSpins.addTitle.${kind}`)}
      kind={kind}
      verb="add"
      initial={Object.fromEntries(initial)}
      read={read}
      inputs={(form) => (
        <>
          {askedIn(form.values)
            .filter((column) => !isAmount(column))
            .map((column) => (
              <Box key={column.name} sx={place(column)}>
                <ColumnInput kind={kind} column={column} form={form} />
              </Box>
            ))}
          <AmountInputs kind={kind} columns={askedIn(form.values).filter(isAmount)} form={form} />
        </>
      )}
      onClose={onClose}
    />
  );
}
