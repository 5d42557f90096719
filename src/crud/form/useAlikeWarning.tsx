import { useRef, useState } from 'react';
import { useTranslate } from 'react-admin';
import { asText, fold, isBlank, pick, sameValue, type Values } from '../../../core/values';
import { useCan } from '../../api/authProvider';
import { useProvider } from '../../api/dataProvider';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { useEntity, useLabels } from '../entity';

const MAX_NAMED = 5;

/** A page shows a run of spaces as one, so it tells no two records apart. */
const asShown = (value: unknown) =>
  typeof value === 'string' ? value.replace(/\s+/g, ' ') : value;

/** Asks before a save makes `record` like another one in the resource's `alike` fields. Render `question`. */
export function useAlikeWarning(record: Values | undefined) {
  const translate = useTranslate();
  const labels = useLabels();
  const { name, alike, unique, list } = useEntity().resource;
  const keepsUnique = useCan('hasExtras') && unique.length > 0;
  const dataProvider = useProvider();
  const [asked, setAsked] = useState<{ ids: string[]; answer: (saves: boolean) => void }>();
  // The retry of a save whose reply was lost must not find the record that it made itself.
  const accepted = useRef<string>(undefined);
  const likenessOf = (values: Values) =>
    JSON.stringify(alike.map((field) => fold(asText(asShown(values[field.name])))));

  async function idsLike(body: Values): Promise<string[]> {
    const names = alike.map((field) => field.name);
    const typed = pick(body, names);
    const shown = Object.fromEntries(Object.keys(typed).map((key) => [key, asShown(typed[key])]));
    const lists = await Promise.all(
      (sameValue(typed, shown) ? [typed] : [typed, shown]).map((filter) =>
        dataProvider.getAll(name, { filter, sort: list.sort }),
      ),
    );
    const ids = lists
      .flatMap(({ data }) => data)
      .filter((other) => other.id !== record?.id && likenessOf(other) === likenessOf(body))
      .map(({ id }) => asText(id));
    return [...new Set(ids)];
  }

  /** False if the person would rather not save. */
  async function confirm(body: Values): Promise<boolean> {
    const likeness = likenessOf(body);
    const isKnown = likeness === accepted.current || (record && likeness === likenessOf(record));
    // Nobody is offered "Save anyway" for what the bundled server would then refuse.
    const isRefused =
      keepsUnique && unique.every((field) => alike.includes(field) && !isBlank(body[field.name]));
    if (alike.length === 0 || isKnown || isRefused) return true;
    // It is only a warning: if the list cannot be read, the save says what is wrong.
    const ids = await idsLike(body).catch(() => []);
    const saves =
      ids.length === 0 || (await new Promise<boolean>((answer) => setAsked({ ids, answer })));
    setAsked(undefined);
    if (saves) accepted.current = likeness;
    return saves;
  }

  const question = asked && (
    <ConfirmDialog
      open
      danger
      title={translate('crud.alikeTitle')}
      confirmLabel={translate('crud.saveAnyway')}
      onConfirm={() => asked.answer(true)}
      onClose={() => asked.answer(false)}
    >
      {translate('crud.alikeText', {
        ids: asked.ids.slice(0, MAX_NAMED).join(', ') + (asked.ids.length > MAX_NAMED ? ', …' : ''),
        fields: alike.map(labels.field).join(', '),
      })}
    </ConfirmDialog>
  );
  return { confirm, question };
}
