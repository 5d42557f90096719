import { useEffect, useRef } from 'react';
import { useTranslate } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { UpdateType } from '../../../domain/currencies/currency';
import { multiplyRate } from '../../../domain/currencies/rates';
import { parseNumber, plainDigits } from '../../../core/numbers';
import { asText, fold, type Values } from '../../../core/values';
import type { InputProps } from '../../crud/inputs/InputProps';
import { TextInput } from '../../../core/fields/text/view';
import { useAllRecords } from './useAllRecords';

/** A multiplier's rate is worked out as it is typed, since another back end may take it as sent. */
export default function RateInput(props: InputProps) {
  const { value, onChange } = props;
  const translate = useTranslate();
  const [updateType, parentCode, typed] = useWatch<Values>({
    name: ['updateType', 'parentCode', 'parentMultiplier'],
  });
  const follows = Number(updateType) === UpdateType.Multiplier;
  const base = useAllRecords('currencies', follows)?.get(fold(asText(parentCode)));
  const multiplier = parseNumber(asText(typed).trim());
  const derived =
    follows && base && typeof multiplier === 'number' && multiplier > 0
      ? plainDigits(multiplyRate(Number(base.toEUR), multiplier))
      : undefined;

  /** The rate that the derived one took the place of. */
  const own = useRef<unknown>(undefined);
  useEffect(() => {
    if (derived !== undefined && derived !== value) {
      own.current ??= value;
      onChange(derived);
    } else if (!follows && own.current !== undefined) {
      onChange(own.current);
      own.current = undefined;
    }
  }, [follows, derived, value, onChange]);

  if (!follows) return <TextInput {...props} />;
  // Until there is a result, the fault is in the base or the multiplier, and is shown there.
  const error = derived && props.error;
  return <TextInput {...props} disabled error={error} hint={translate('currencies.follows')} />;
}
