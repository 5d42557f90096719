import { useQueries } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { useTranslate } from 'react-admin';
import { objectIn } from '../../../core/json';
import { asText, sameValue, type Problems, type Values } from '../../../core/values';
import { EURO } from '../../../domain/currencies/currency';
import { useDefaultsQuery } from '../limits/editor/queries';
import { settingsOf, type Draft } from '../limits/editor/settings/draft';
import { comparableOf, problemsUnder, review } from '../limits/editor/settings/review';
import { asNumber, useFamilyOf, useMoney } from '../limits/options';

export interface Place {
  tableId?: number;
  currency?: string;
  /** The game type. */
  type?: number;
}

export interface Row extends Place {
  key: number;
  /** As the back end sent it, with whatever the console does not know. */
  stored?: Values;
}

interface TemplateDraft {
  rows: Row[];
  /** By `placeKey`, also for places that no row has any more. Other rows have the defaults. */
  drafts: Partial<Record<string, Draft>>;
}

const PLACE_FIELDS = ['tableId', 'type', 'currency'] as const;

export const placeKey = ({ tableId, type, currency }: Place) => `${tableId} ${type} ${currency}`;

const isPlaced = (row: Place) => PLACE_FIELDS.every((name) => row[name] !== undefined);

const placeOf = (stored: Values): Place => ({
  tableId: asNumber(stored.tableId),
  currency: asText(stored.currency) || undefined,
  type: asNumber(stored.type),
});

function templateDraftOf(limits: Values[]): TemplateDraft {
  const rows = limits.map((stored, key) => ({ key, stored, ...placeOf(stored) }));
  const drafts = rows.map((row) => [placeKey(row), objectIn(row.stored.settings)] as const);
  return { rows, drafts: Object.fromEntries(drafts) };
}

/** The currencies that other rows have for this row's table. */
const usedCurrencies = (rows: Row[], { key, tableId }: Row) =>
  rows.flatMap((row) => (row.key !== key && row.tableId === tableId ? (row.currency ?? []) : []));

function withPlace({ rows, drafts }: TemplateDraft, row: Row, place: Place): TemplateDraft {
  const moved = { ...row, ...place };
  const lostType = 'type' in place && place.type === undefined;
  if (lostType || usedCurrencies(rows, moved).includes(moved.currency ?? '')) {
    moved.currency = undefined;
  }
  // The amounts still hold on another table of the same game, in the same currency.
  const carries = moved.type === row.type && moved.currency === row.currency;
  const draft = drafts[placeKey(moved)] ?? (carries ? drafts[placeKey(row)] : undefined);
  return {
    rows: rows.map((each) => (each.key === row.key ? moved : each)),
    drafts: { ...drafts, [placeKey(moved)]: draft },
  };
}

export type TemplateRows = ReturnType<typeof useTemplateRows>;

/** A template's rows while they are edited. */
export function useTemplateRows(limits: Values[]) {
  const translate = useTranslate();
  const [moneys, familyOf] = [useMoney(), useFamilyOf()];
  const [state, setState] = useState(() => templateDraftOf(limits));
  const [serverErrors, setServerErrors] = useState<Partial<Record<number, Problems>>>({});
  const [merged, setMerged] = useState(false);
  const nextKey = useRef(limits.length);
  const [activeKey, setActiveKey] = useState<number>();
  const { rows, drafts } = state;

  const bare = rows.filter((row) => isPlaced(row) && drafts[placeKey(row)] === undefined);
  const defaultsQuery = useDefaultsQuery();
  const queryOf = (row: Row) => defaultsQuery(row.type, row.currency);
  const nameOfQuery = (row: Row) => JSON.stringify(queryOf(row).queryKey);
  const wanted = new Map(bare.map((row) => [nameOfQuery(row), queryOf(row)]));
  const loaded = useQueries({ queries: [...wanted.values()] });
  const defaultsOf = (row: Row) =>
    bare.includes(row) ? loaded[[...wanted.keys()].indexOf(nameOfQuery(row))] : undefined;
  const draftOf = (row: Row) =>
    isPlaced(row) ? (drafts[placeKey(row)] ?? defaultsOf(row)?.data) : undefined;

  const isUntouched = (row: Row) =>
    row.stored !== undefined &&
    placeKey(row) === placeKey(placeOf(row.stored)) &&
    sameValue(settingsOf(draftOf(row) ?? {}, row.currency), objectIn(row.stored.settings));

  function inspect(row: Row) {
    const draft = draftOf(row);
    const money = moneys.get(row.currency ?? '');
    const euroRow = rows.find(
      (each) => each !== row && each.tableId === row.tableId && each.currency === EURO,
    );
    const inEuros = euroRow && comparableOf(draftOf(euroRow));
    const family = familyOf(row.type);
    const { problems, warnings } = review(draft ?? {}, { money, family, inEuros });
    const missing: Problems = {};
    for (const name of PLACE_FIELDS.filter((each) => row[each] === undefined)) {
      const field = translate(`limitFields.${name === 'tableId' ? 'table' : name}`);
      missing[name] = translate('validation.required', { field });
    }
    const errors = serverErrors[row.key] ?? {};
    const all = { ...problemsUnder(errors, 'settings'), ...problems };
    const faulty = Object.keys({ ...missing, ...errors, ...all }).length > 0;
    return { draft, money, missing, errors, faulty, review: { problems: all, warnings } };
  }

  const forgetErrors = ({ key }: Row) => setServerErrors({ ...serverErrors, [key]: undefined });
  return {
    rows,
    /** The row that is being edited. */
    active: rows.find(({ key }) => key === activeKey) ?? rows[0],
    choose: ({ key }: Row) => setActiveKey(key),
    inspect,
    defaultsOf,
    usedCurrencies: (row: Row) => usedCurrencies(rows, row),
    loading: loaded.some(({ isFetching }) => isFetching),
    isDirty: () => merged || rows.length !== limits.length || !rows.every(isUntouched),
    firstFaulty: () => rows.find((row) => !isUntouched(row) && inspect(row).faulty),
    toWire: () =>
      rows.map((row) => {
        const { stored, tableId, currency, type } = row;
        if (isUntouched(row)) return stored;
        const settings = settingsOf(draftOf(row) ?? {}, currency);
        return { ...stored, tableId, currency, type, settings };
      }),
    /** Keeps each of a refusal's errors with its row, and gives the first row that has any. */
    showErrors(errors: Problems): Row | undefined {
      const found = rows
        .map((row, index) => ({ row, problems: problemsUnder(errors, `limits.${index}`) }))
        .filter(({ problems }) => Object.keys(problems).length > 0);
      setServerErrors(Object.fromEntries(found.map(({ row, problems }) => [row.key, problems])));
      return found[0]?.row;
    },
    /** Goes on with the rows of a merge, which are not saved yet. */
    restart(next: Values[]) {
      nextKey.current = next.length;
      setState(templateDraftOf(next));
      setServerErrors({});
      setMerged(true);
    },
    add() {
      const key = nextKey.current++;
      setState({ drafts, rows: [...rows, { key }] });
      setActiveKey(key);
    },
    remove(row: Row) {
      const index = rows.indexOf(row);
      setActiveKey((rows[index + 1] ?? rows[index - 1])?.key);
      setState({ drafts, rows: rows.filter((each) => each !== row) });
    },
    move(row: Row, place: Place) {
      forgetErrors(row);
      setState(withPlace(state, row, place));
    },
    setDraft(row: Row, draft: Draft) {
      forgetErrors(row);
      setState({ rows, drafts: { ...drafts, [placeKey(row)]: draft } });
    },
  };
}
