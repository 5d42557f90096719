import { useQueries } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { useTranslate } from 'react-admin';
import { EURO } from '../../../domain/currencies/currency';
import { objectIn } from '../../../core/json';
import { sameValue, type Problems, type Values } from '../../../core/values';
import { defaultsQuery } from '../limits/editor/queries';
import { settingsOf, type Draft } from '../limits/editor/settings/draft';
import { comparableOf, problemsUnder, review } from '../limits/editor/settings/review';
import { useFamilyOf, useMoney } from '../limits/options';
import {
  isPlaced,
  PLACE_FIELDS,
  placeKey,
  placeOf,
  templateDraftOf,
  withPlace,
  type Place,
  type Row,
} from './rows';

export type TemplateRows = ReturnType<typeof useTemplateRows>;

/** A template's rows while they are edited. */
export function useTemplateRows(limits: Values[]) {
  const translate = useTranslate();
  const [moneys, familyOf] = [useMoney(), useFamilyOf()];
  const [state, setState] = useState(() => templateDraftOf(limits));
  const [serverErrors, setServerErrors] = useState<Partial<Record<number, Problems>>>({});
  const [merged, setMerged] = useState(false);
  const nextKey = useRef(limits.length);
  const { rows, drafts } = state;

  const bare = rows.filter((row) => isPlaced(row) && drafts[placeKey(row)] === undefined);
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
    const { problems, warnings } = review(draft ?? {}, {
      money,
      family: familyOf(row.type),
      inEuros,
    });
    const missing: Problems = {};
    for (const name of PLACE_FIELDS.filter((each) => row[each] === undefined)) {
      const field = translate(`limitFields.${name === 'tableId' ? 'table' : name}`);
      missing[name] = translate('validation.required', { field });
    }
    const errors = serverErrors[row.key] ?? {};
    const all = { ...problemsUnder(errors, 'settings'), ...problems };
    return {
      draft,
      money,
      missing,
      errors,
      review: { problems: all, warnings },
      faulty: Object.keys({ ...missing, ...errors, ...all }).length > 0,
    };
  }

  const forgetErrors = ({ key }: Row) => setServerErrors({ ...serverErrors, [key]: undefined });
  return {
    rows,
    inspect,
    defaultsOf,
    loading: loaded.some(({ isFetching }) => isFetching),
    isDirty: () => merged || rows.length !== limits.length || !rows.every(isUntouched),
    firstFaulty: () => rows.find((row) => !isUntouched(row) && inspect(row).faulty),
    toWire: () =>
      rows.map((row) => {
        const { stored, tableId, currency, type } = row;
        if (isUntouched(row)) return stored;
        return {
          ...stored,
          tableId,
          currency,
          type,
          settings: settingsOf(draftOf(row) ?? {}, currency),
        };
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
    add(): Row {
      const row = { key: nextKey.current++ };
      setState({ drafts, rows: [...rows, row] });
      return row;
    },
    remove: (row: Row) => setState({ drafts, rows: rows.filter((each) => each !== row) }),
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
