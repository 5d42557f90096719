import { FileError } from '../files/FileError';
import { ecbEntry, listEntry, namesCode, type CurrencyFile, type Entry } from './entry';
import { parseXml, type XmlElement } from './parseXml';

const withDescendants = (elements: XmlElement[]): XmlElement[] =>
  elements.flatMap((element) => [element, ...withDescendants(element.children)]);

function dayOf({ attributes: { time = '' }, line }: XmlElement): string {
  if (/^\d{4}-\d\d-\d\d$/.test(time) && !Number.isNaN(Date.parse(time))) return time;
  throw new FileError(`The day "${time.slice(0, 40)}" must be written as 2026-03-31`, line);
}

/** Of a history, only the latest day counts. */
function ecbRates(days: XmlElement[]): CurrencyFile {
  const day = days.map(dayOf).sort().at(-1);
  const entries = days.flatMap((cube): Entry[] =>
    dayOf(cube) === day
      ? cube.children.map(({ line, attributes }) =>
          ecbEntry(line, attributes.currency, attributes.rate),
        )
      : [{ line: cube.line, values: {}, skip: `The rates of ${dayOf(cube)} are not the latest` }],
  );
  return { entries, day };
}

/** Attributes and child elements count alike. */
const fieldsOf = ({ attributes, children }: XmlElement): [string, string | null][] => [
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

  // An element without a code is an entry too, if others of its name have one.
  const entryNames = new Set(elements.filter(hasCode).map(({ name }) => name));
  const entries = elements
    .filter(({ name }) => entryNames.has(name))
    .map((element) => listEntry(element.line, fieldsOf(element)));
  return { entries };
}
