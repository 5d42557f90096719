import type { GrantKind } from '../../../domain/grants/columns';
import { catalog } from '../../../resources/catalog';
import { RecordSelect } from '../../crud/inputs/OptionSelect';
import { inEuros, useSummary, useText } from '../campaigns/parts';
import { useCanCharge } from './Charge';

interface Props {
  kind?: GrantKind;
  value: unknown;
  disabled?: boolean;
  onChange: (id: number | undefined) => void;
}

/** Chooses the record of `/campaigns` that pays, for those who may name one. */
export function ChargeSelect({ kind, value, disabled, onChange }: Props) {
  const text = useText();
  const { data } = useSummary(value);
  if (!useCanCharge()) return null;
  const left =
    data && text('leftOf', { left: inEuros(data.leftEUR), budget: inEuros(data.budgetEUR) });
  const isTomHorn = kind === 'campaign' || kind === 'tomhorn';
  return (
    <RecordSelect
      resource={catalog.get('campaigns')}
      label={text('charge')}
      hint={left ?? text(isTomHorn ? 'chargeHintTomHorn' : 'chargeHint')}
      value={value ?? null}
      disabled={disabled}
      onChange={(id) => onChange(Number(id) || undefined)}
    />
  );
}
