import { DEFAULT_TYPE } from '../../../domain/limits/limit';
import { isObject } from '../../../core/values';

export type TypedSettings = [limitType: number, settings: unknown];

const VIP_KEY = /^VIPlimit([1-9]\d*)$/;

const isEmpty = (tree: unknown) => !tree || Object.keys(tree).length === 0;

/** The Default limit is at the top of the answer, and each VIP type beside it under its name. */
export function limitsByType(answer: unknown): TypedSettings[] {
  if (!isObject(answer)) return isEmpty(answer) ? [] : [[DEFAULT_TYPE, answer]];
  const entries = Object.entries(answer);
  const usual = Object.fromEntries(entries.filter(([key]) => !VIP_KEY.test(key)));
  const vip = entries.flatMap(([key, settings]): TypedSettings[] => {
    const limitType = VIP_KEY.exec(key)?.[1];
    return limitType ? [[Number(limitType), settings]] : [];
  });
  const all: TypedSettings[] = [[DEFAULT_TYPE, usual], ...vip];
  return all.filter(([, settings]) => !isEmpty(settings)).sort((a, b) => a[0] - b[0]);
}
