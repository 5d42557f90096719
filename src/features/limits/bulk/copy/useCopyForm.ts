import { useState } from 'react';
import { sameValue } from '../../../../../core/values';
import { limitTypeName } from '../../../../../domain/limits/limit';
import type { CopyRequest } from '../../../../../domain/limits/wire';
import type { Option } from '../../../../crud/useOptions';
import { useFamilyOf, useTables } from '../../options';
import { useSource } from '../SourceOperator';

interface Choices {
  fromOperator?: number;
  fromTables: number[];
  /** The values of the source currencies' options: each is a currency with its limit type. */
  fromPairs: string[];
  toOperators: number[];
  toTables: number[];
  toCurrencies: string[];
  /** Until some are chosen, the source's. */
  toLimitTypes?: number[];
  rewriteExisting: boolean;
  removeExtraLimits: boolean;
}

const NO_CHOICES: Choices = {
  fromTables: [],
  fromPairs: [],
  toOperators: [],
  toTables: [],
  toCurrencies: [],
  rewriteExisting: false,
  removeExtraLimits: false,
};

export type CopyForm = ReturnType<typeof useCopyForm>;

/** The choices of a copy, and what its locking rules make of them. */
export function useCopyForm() {
  const [choices, setChoices] = useState(NO_CHOICES);
  const change = (part: Partial<Choices>) => setChoices({ ...choices, ...part });
  const { fromOperator, fromTables, toOperators, rewriteExisting, removeExtraLimits } = choices;
  const source = useSource(fromOperator);
  const onTables = useSource(fromOperator, fromTables);
  const tables = useTables();
  const familyOf = useFamilyOf();

  const pairs = onTables.currencies
    .map(({ value: code, limitType, limitTypeName: typeName }) => ({
      value: `${limitType} ${code}`,
      label: `${code} (${typeName || limitTypeName(limitType)})`,
      code,
      limitType,
    }))
    .sort((a, b) => a.limitType - b.limitType);
  const pairsOf = (values: string[]) =>
    values.flatMap((value) => pairs.find((pair) => pair.value === value) ?? []);
  // A currency that the chosen tables lack drops out, as does one of a second limit type.
  const limitType = pairsOf(choices.fromPairs)[0]?.limitType;
  const chosen = pairsOf(choices.fromPairs).filter((pair) => pair.limitType === limitType);
  const fromCurrencies = chosen.map(({ code }) => code);
  const fromLimitTypes = limitType === undefined ? [] : [limitType];

  const mirrorsTables = fromTables.length > 1;
  const mirrorsCurrencies = fromCurrencies.length > 1;
  const family = familyOf(source.tables.find(({ value }) => value === fromTables[0])?.group);
  const fits = ({ group }: Option) => !family || (familyOf(group) ?? family) === family;
  const fitting = tables.options.filter(fits);

  const lists = {
    fromTables,
    fromCurrencies,
    fromLimitTypes,
    toOperators,
    toTables: mirrorsTables
      ? fromTables
      : choices.toTables.filter((id) => fitting.some(({ value }) => value === id)),
    toCurrencies: mirrorsCurrencies ? fromCurrencies : choices.toCurrencies,
    toLimitTypes: mirrorsCurrencies ? fromLimitTypes : (choices.toLimitTypes ?? fromLimitTypes),
  };
  const values = { fromOperator, ...lists, rewriteExisting, removeExtraLimits };
  const isComplete = Object.values(lists).every((list) => list.length > 0);
  const request: CopyRequest | undefined =
    fromOperator !== undefined && isComplete ? { ...values, fromOperator } : undefined;

  return {
    values,
    request,
    dirty: !sameValue(choices, NO_CHOICES),
    change,
    chooseSource: (operator?: number) =>
      change({ fromOperator: operator, fromTables: [], fromPairs: [] }),
    source,
    sourceCurrencies: {
      ...onTables.status,
      options: pairs,
      offered: pairs.filter((pair) => limitType === undefined || pair.limitType === limitType),
      value: chosen.map(({ value }) => value),
    },
    targetTables: { ...tables, options: mirrorsTables ? source.tables : fitting },
    keepsFamily: family !== undefined,
    mirrorsTables,
    mirrorsCurrencies,
  };
}
