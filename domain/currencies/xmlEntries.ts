import { SaxesParser } from 'saxes';
import { FileError } from '../../core/files/FileError';
import { jsonFault, MAX_NESTING } from '../../core/jsonWalk';
import type { Steps } from '../../core/steps';
import { contentFault } from '../faults';
import {
  datedBy,
  listEntry,
  namesCode,
  quotedEntries,
  refuseTooManyEntries,
  type CurrencyFile,
  type Entry,
  type Fields,
} from './entry';
import { readAsOf } from './rateDates';

/** Names are without their namespace prefixes. */
interface XmlElement {
  name: string;
  line: number;
  attributes: Fields;
  children: XmlElement[];
  text: string;
}

/** The ECB's whole history has about half as many. */
const MAX_ELEMENTS = 500_000;
const PARSED_AT_ONCE = 16_384;

const unprefixed = (name: string) => name.slice(name.indexOf(':') + 1);

const attributeOf = ({ attributes }: XmlElement, wanted: string) =>
  attributes.find(([name]) => name === wanted)?.[1] ?? undefined;

const dayOf = (element: XmlElement) => {
  const time = element.name === 'Cube' ? attributeOf(element, 'time') : undefined;
  return time === undefined ? undefined : readAsOf(time, element.line).slice(0, 10);
};

/** A parser that throws a `FileError`. No entity is taken from the file, so none can grow. */
function strictParser(linesAbove: number) {
  const parser = new SaxesParser({ position: false });
  const line = () => linesAbove + parser.line;
  parser.ENTITIES = new Proxy(parser.ENTITIES, {
    get(known, name: string) {
      // Anything else is a stray ampersand, which the parser words itself.
      if (name in known || !/^\w+$/.test(name)) return known[name];
      throw new FileError(
        contentFault('xml.unknownEntity', { name: `&${name.slice(0, 40)};` }),
        line(),
      );
    },
  });
  parser.on('doctype', (declaration) => {
    if (/<!ENTITY/i.test(declaration))
      throw new FileError(contentFault('xml.declaresEntities'), line());
  });
  parser.on('error', ({ message }) => {
    const fault = message.startsWith('unclosed tag')
      ? contentFault('xml.cutShort')
      : contentFault('xml.syntax', { cause: message.slice(0, 200) });
    throw new FileError(fault, line());
  });
  return { parser, line };
}

/** The root element, and the ECB's days. Of a history, only the latest day keeps its rates. */
function* parseXml(source: string) {
  const text = source.trim();
  const above = source.slice(0, source.indexOf('<'));
  const { parser, line } = strictParser(above.split(/\r\n?|\n/, MAX_ELEMENTS).length - 1);
  const top: XmlElement = { name: '', line: 1, attributes: [], children: [], text: '' };
  const [open, days] = [[top], [] as { day: string; cube: XmlElement }[]];
  let latest: typeof days = [];
  let [count, start] = [0, 1];

  function addText(piece: string) {
    const holder = open.at(-1);
    if (holder && !holder.children[0]) holder.text += piece;
  }
  parser.on('text', addText);
  parser.on('cdata', addText);
  // By now the parser has read the character after the name, which may be a line break.
  parser.on('opentagstart', () => (start = line() - (parser.column === 0 ? 1 : 0)));
  parser.on('opentag', (tag) => {
    if (++count > MAX_ELEMENTS) {
      const limit = MAX_ELEMENTS.toLocaleString('en');
      throw new FileError(contentFault('xml.tooLarge', { limit }));
    }
    if (open.length > MAX_NESTING) {
      const cause = jsonFault('json.tooDeep', { limit: MAX_NESTING });
      throw new FileError(contentFault('xml.unreadable', { cause }), start);
    }
    const attributes = Object.entries(tag.attributes as Record<string, string>)
      .filter(([name]) => !name.startsWith('xmlns'))
      .map(([name, value]): Fields[0] => [unprefixed(name), value.trim()]);
    const element = { name: unprefixed(tag.name), line: start, attributes, children: [], text: '' };
    open.at(-1)?.children.push(element);
    open.push(element);
  });
  parser.on('closetag', () => {
    const cube = open.pop();
    const day = cube && dayOf(cube);
    if (!day) return;
    refuseTooManyEntries(days.push({ day, cube }));
    if (day > (latest[0]?.day ?? '')) {
      for (const older of latest) older.cube.children = [];
      latest = [];
    }
    if (day < (latest[0]?.day ?? day)) cube.children = [];
    else latest.push({ day, cube });
  });

  for (let at = 0; at < text.length; at += PARSED_AT_ONCE) {
    parser.write(text.slice(at, at + PARSED_AT_ONCE));
    yield 0;
  }
  parser.close();
  return { top, days, latestDay: latest[0]?.day };
}

function* descendantsOf({ children }: XmlElement): Generator<XmlElement> {
  for (const child of children) {
    yield child;
    yield* descendantsOf(child);
  }
}

const quoteOf = (element: XmlElement) => ({
  line: element.line,
  code: attributeOf(element, 'currency'),
  rate: attributeOf(element, 'rate'),
});

/** Attributes and child elements count alike. */
const fieldsOf = ({ attributes, children }: XmlElement): Fields => [
  ...attributes,
  ...children.map((child): Fields[0] => [child.name, child.children[0] ? null : child.text]),
];

const hasCode = (element: XmlElement) =>
  fieldsOf(element).some(([name, text]) => text?.trim() && namesCode(name));

/** A list whose entries have any name, such as ISO 4217's `CcyNtry`. */
function* listedEntries(top: XmlElement): Steps<Entry[]> {
  // An element without a code is an entry too, if others of its name have one.
  const entryNames = new Set<string>();
  for (const element of descendantsOf(top)) {
    if (element.name === 'HstrcCcyTbl') throw new FileError(contentFault('rates.withdrawn'));
    refuseTooManyEntries(element.children.length);
    if (hasCode(element)) entryNames.add(element.name);
    yield 0;
  }
  const entries: Entry[] = [];
  for (const element of descendantsOf(top)) {
    if (entryNames.has(element.name))
      refuseTooManyEntries(entries.push(listEntry(element.line, fieldsOf(element))));
    yield 0;
  }
  const [root] = top.children;
  return root ? datedBy(fieldsOf(root), root.line, entries) : entries;
}

/** The ECB's rates, or a list. */
export function* xmlEntries(text: string): Steps<CurrencyFile> {
  const { top, days, latestDay } = yield* parseXml(text);
  if (!latestDay) return { entries: yield* listedEntries(top) };
  const entries: Entry[] = [];
  for (const { day, cube } of days) {
    refuseTooManyEntries(entries.length + cube.children.length);
    if (day === latestDay) entries.push(...(yield* quotedEntries(cube.children.map(quoteOf), day)));
    else
      entries.push({ line: cube.line, values: {}, skip: contentFault('rates.notLatest', { day }) });
  }
  return { entries, day: latestDay };
}
