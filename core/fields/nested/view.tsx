import { lazy } from 'react';
import type { CellProps, View } from '../../../src/crud/inputs/InputProps';
import type { Field } from '../../fields';
import { writeJson } from '../../json';
import { isObject } from '../../values';
import { choiceView } from '../choice/view';
import { textView } from '../text/view';

function masked(fields: Field[], value: unknown): unknown {
  if (Array.isArray(value)) return value.map((row) => masked(fields, row));
  if (!isObject(value)) return value;
  const shown = { ...value };
  for (const { name, secret, children } of fields.filter((field) => field.name in value)) {
    shown[name] = secret ? '•••' : masked(children, value[name]);
  }
  return shown;
}

function JsonPreview({ field, value }: CellProps) {
  const characters = Array.from(writeJson(masked(field.children, value)));
  const text =
    characters.length > 23 ? `${characters.slice(0, 20).join('')}…` : characters.join('');
  return <code>{text}</code>;
}

/** A form lays sections and rows out field by field, so only JSON gets this input there. */
export const jsonView: View = { Input: lazy(() => import('./JsonInput')), Cell: JsonPreview };

export const listView: View = {
  Input: choiceView.Input,
  Cell(props) {
    const { reference, listsPages, item } = props.field;
    const { Cell } = reference || listsPages || item?.kind === 'choice' ? choiceView : textView;
    return <Cell {...props} />;
  },
};
