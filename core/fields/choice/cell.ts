import { bulkFault } from '../../faults/bulk';
import { isCheckbox } from '../../fields';
import { asList, asText, fold } from '../../values';
import { badCell, type CellReader, type CellReading } from '../cell';
import { qualified } from './options';

/** Besides the console's own: what spreadsheets write, in its languages, and what people tick with. */
const TRUTHS = [
  [true, 'Yes', ['true', '1', 'y', 'x', '✓', 'verdadero', 'истина']],
  [false, 'No', ['false', '0', 'n', 'falso', 'ложь']],
] as const;

export const booleanCell: CellReader = (text, { field, spellings }) => {
  const said = fold(text.trim());
  const found = TRUTHS.find(([, word, others]) =>
    [...spellings(word), ...others].some((each) => fold(each) === said),
  );
  if (!found) throw badCell(text, field, bulkFault('cell.notYesOrNo'));
  return field.kind === 'boolean' ? found[0] : Number(found[0]);
};

const MAX_LISTED = 10;

/** What a text could mean. What the record holds already needs to be neither offered nor unique. */
export function meaningsOf(text: string, { options, stored }: CellReading): unknown[] {
  const held = asList(stored);
  const spelled = held.find((value) => asText(value) === text);
  if (spelled !== undefined) return [spelled];
  const found = options?.find(text) ?? [];
  const own = found.filter((value) => held.includes(value));
  return own.length === 1 && !options?.all.has(text) ? own : found;
}

/** A choice or a reference, by its value or by its name. */
export const optionCell: CellReader = (cell, reading) => {
  const [text, { field, options }] = [cell.trim(), reading];
  const found = meaningsOf(text, reading);
  if (found.length === 1) return found[0];
  if (text === asText(field.blank)) return null;
  if (found.length > 1) {
    const names = found.slice(0, MAX_LISTED).map((value) => {
      const label = options?.all.get(asText(value))?.label ?? '';
      return `"${qualified(label, value)}"`;
    });
    throw badCell(text, field, bulkFault('cell.severalNamed', { names }));
  }
  if (!options || options.about.isOpen) return text;
  const { noun } = options.about;
  if (noun) throw badCell(text, field, bulkFault('cell.noRecord', { noun }));
  const names = [...options.all.values()].slice(0, 2 * MAX_LISTED).map(({ label }) => label);
  throw badCell(text, field, bulkFault('cell.noChoice', { names }));
};

export const choiceCell: CellReader = (text, reading) =>
  (isCheckbox(reading.field) ? booleanCell : optionCell)(text, reading);
