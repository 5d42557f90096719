import { createElement } from 'react';
import type { CellProps, InputProps, View } from '../../src/crud/inputs/InputProps';
import { isCheckbox, type Field, type FieldKind } from '../fields';
import { booleanView, choiceView } from './choice/view';
import { dateTimeView, dateView } from './date/view';
import { jsonView, listView } from './nested/view';
import { moneyView } from './number/view';
import { pictureView, textView } from './text/view';

/** The other side's table is `KINDS` in `core/input.ts`. */
const VIEWS: Record<FieldKind, View> = {
  text: textView,
  password: textView,
  integer: textView,
  decimal: textView,
  money: moneyView,
  boolean: booleanView,
  choice: choiceView,
  date: dateView,
  datetime: dateTimeView,
  json: jsonView,
  section: jsonView,
  list: listView,
  rows: jsonView,
};

function viewOf(field: Field): View {
  if (field.upload) return pictureView;
  if (isCheckbox(field)) return booleanView;
  return field.reference && field.kind !== 'json' ? choiceView : VIEWS[field.kind];
}

/** The input for a field's kind. The heavy ones load on demand, so it needs a Suspense above. */
export const FieldInput = (props: InputProps) => createElement(viewOf(props.field).Input, props);

export const FieldCell = (props: CellProps) => createElement(viewOf(props.field).Cell, props);
