import { FileError } from '../../core/files/FileError';
import { contentFault } from '../faults';
import { datedBy, listEntry, namesCode, type CurrencyFile, type Entry, type Fields } from './entry';
import { parseXml, type XmlElement } from './parseXml';
import { quotedEntries } from './quotes';
import { readAsOf } from './rateDates';

const withDescendants = (elements: XmlElement[]): XmlElement[] =>
  elements.flatMap((element) => [element, ...withDescendants(element.children)]);

const dayOf = ({ attributes: { time = '' }, line }: XmlElement) =>
  readAsOf(time, line).slice(0, 10);

const quoteOf = ({ line, attributes: { currency, rate } }: XmlElement) => ({
  line,
  code: currency,
  rate,
});

/** Of a history, only the latest day counts. */
function ecbRates(days: XmlElement[]): CurrencyFile {
  const day = days.map(dayOf).sort().at(-1);
  const entries = days.flatMap((cube): Entry[] =>
    dayOf(cube) === day
      ? quotedEntries(cube.children.map(quoteOf), day)
      : [
          {
            line: cube.line,
            values: {},
            skip: contentFault('rates.notLatest', { day: dayOf(cube) }),
          },
        ],
  );
  return { entries, day };
}

/** Attributes and child elements count alike. */
const fieldsOf = ({ attributes, children }: XmlElement): Fields => [
  ...Object.entries(attributes).map(([name, text = '']): [string, string] => [name, text]),
  ...children.map((child): [string, string | null] => [
    child.name,
    child.children.length > 0 ? null : child.text,
  ]),
];

const hasCode = (element: XmlElement) =>
  fieldsOf(element).some(([name, text]) => text?.trim() && namesCode(name));

/** The ECB's rates, or a list whose entries have any name, such as ISO 4217's `CcyNtry`. */
export function xmlEntries(text: string): CurrencyFile {
  const elements = withDescendants(parseXml(text));
  const days = elements.filter(({ name, attributes }) => name === 'Cube' && 'time' in attributes);
  if (days.length > 0) return ecbRates(days);
  if (elements.some(({ name }) => name === 'HstrcCcyTbl')) {
    throw new FileError(contentFault('rates.withdrawn'));
  }

  // An element without a code is an entry too, if others of its name have one.
  const entryNames = new Set(elements.filter(hasCode).map(({ name }) => name));
  const entries = elements
    .filter(({ name }) => entryNames.has(name))
    .map((element) => listEntry(element.line, fieldsOf(element)));
  const [root] = elements;
  return { entries: root ? datedBy(fieldsOf(root), root.line, entries) : entries };
}
