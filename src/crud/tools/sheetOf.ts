import type { TranslateFunction } from 'react-admin';
import { holdsNull, type Field } from '../../../core/fields';
import { Options } from '../../../core/fields/choice/options';
import type { Words } from '../../../core/fields/kind';
import { KINDS } from '../../../core/input';
import { meaningOf } from '../../../core/record';
import { fieldKeeper } from '../../../core/sheets/fieldKeeper';
import { clearHeading, headingFinder, type Labels } from '../../../core/sheets/headings';
import { isBlank, type Values } from '../../../core/values';
import { inOwnWords } from '../../i18n/language';
import type { Entity } from '../entity';
import type { Option } from '../useOptions';
import type { Sheet } from './Toolbar';

// A generated list as a file that its import reads back as unchanged.

interface SheetColumn {
  name: string;
  field: Field;
  label: string;
}

interface Source extends Omit<Entity, 'loadValidator'> {
  labels: Labels;
  translate: TranslateFunction;
  /** The columns on screen. */
  shown: SheetColumn[];
  /** What a field's choice or reference offers. */
  optionsFor: (field: Field) => Promise<Option[]>;
}

function columnsOf({ resource, slots, labels, shown }: Source): SheetColumn[] {
  const { exported = {}, exportedWith = {} } = slots;
  const plain = (field: Field) => ({ field, name: field.name, label: labels.field(field) });
  // A column that is not simply its field holds a control or live state, unless a slot words it.
  // The path of a picture tells a reader nothing.
  const own = shown
    .filter(({ name, field }) => exported[name] !== null && !field.secret)
    .filter(({ name, field }) => (name === field.name && !field.upload) || exported[name]);
  const isLacking = ({ name }: Field) => !own.some((column) => column.name === name);
  const beside = ({ name }: SheetColumn) =>
    resource.fields.filter((field) => exportedWith[name]?.includes(field.name) && isLacking(field));
  // Without the key, an import of the file would make every record again.
  return [
    ...[resource.key].filter(isLacking).map(plain),
    ...own.flatMap((column) => [column, ...beside(column).map(plain)]),
  ];
}

/** Reads a column as the screen shows it, but whole, and with numbers as numbers. */
async function readerOf({ name, field }: SheetColumn, { slots, translate, optionsFor }: Source) {
  const own = slots.exported?.[name];
  if (own) return (record: Values) => own(record, translate);
  const options = new Options(await optionsFor(field));
  const words: Words = {
    labelOf: (value) => options.nameOf(value) ?? value,
    yesOrNo: (value) => translate(value ? 'crud.yes' : 'crud.no'),
  };
  return (record: Values, kept: Values): unknown => {
    const value = kept[field.name];
    const meaning = meaningOf(field, value, record);
    if (meaning) return inOwnWords(meaning);
    if (value === null && holdsNull(field)) return 'null';
    if (isBlank(value) || value === field.blank) return '';
    return KINDS[field.kind].csv(value, words, field);
  };
}

export async function sheetOf(source: Source, reading: Promise<Values[]>): Promise<Sheet> {
  const { resource, catalog, labels, translate } = source;
  const columns = columnsOf(source);
  const [find, keep] = [headingFinder(resource, catalog, labels), fieldKeeper(resource.fields)];
  const [records, readers] = await Promise.all([
    reading,
    Promise.all(columns.map((column) => readerOf(column, source))),
  ]);
  return {
    header: columns.map(({ name, field, label }) =>
      clearHeading(
        find,
        field.kind === 'datetime' ? translate('crud.utc', { label }) : label,
        name,
      ),
    ),
    rows: records.map((record) => {
      const kept = keep(record);
      return readers.map((read) => read(record, kept));
    }),
  };
}
