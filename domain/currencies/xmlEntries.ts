import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { FileError, lineFinder } from '../../core/files/FileError';
import { MAX_NESTING } from '../../core/json';
import { asList, asText, isObject, messageOf } from '../../core/values';
import { contentFault } from '../faults';
import {
  datedBy,
  listEntry,
  namesCode,
  quotedEntries,
  type CurrencyFile,
  type Entry,
  type Fields,
} from './entry';
import { readAsOf } from './rateDates';

/** Names are without their namespace prefixes. */
interface XmlElement {
  name: string;
  line: number;
  attributes: Partial<Record<string, string>>;
  children: XmlElement[];
  text: string;
}

const [ATTRIBUTES, TEXT, CDATA] = [':@', '#text', '#cdata'];
const POSITION = XMLParser.getMetaDataSymbol().valueOf();

const parser = new XMLParser({
  preserveOrder: true,
  captureMetaData: true,
  ignoreAttributes: false,
  attributeNamePrefix: '',
  removeNSPrefix: true,
  ignorePiTags: true,
  cdataPropName: CDATA,
  trimValues: false,
  parseTagValue: false,
  processEntities: false,
  maxNestedTags: MAX_NESTING,
});

const PREDEFINED = new Map(Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" }));

/** Only XML's own five entities and character numbers, none of which can grow. */
const unescaped = (text: string, line: number) =>
  text.replace(/&(#?\w+);/g, (whole, name: string) => {
    const point = name.startsWith('#') ? Number(`0${name.slice(1)}`) : NaN;
    const character = point <= 0x10_ffff ? String.fromCodePoint(point) : PREDEFINED.get(name);
    if (!character)
      throw new FileError(contentFault('xml.unknownEntity', { name: whole.slice(0, 40) }), line);
    return character;
  });

const nodesIn = (content: unknown) => asList(content).filter(isObject);

function elementsOf(content: unknown, lineAt: (offset: number) => number): XmlElement[] {
  return nodesIn(content).flatMap((node) => {
    const name = Object.keys(node).find((key) => key !== ATTRIBUTES);
    if (!name || /^[#?]/.test(name)) return [];
    const position: unknown = Reflect.get(node, POSITION);
    const line = lineAt(isObject(position) ? Number(position.startIndex) : 0);
    const attributes = Object.entries(isObject(node[ATTRIBUTES]) ? node[ATTRIBUTES] : {});
    const pieces = nodesIn(node[name]).map((inner) =>
      CDATA in inner
        ? asText(nodesIn(inner[CDATA])[0]?.[TEXT])
        : unescaped(asText(inner[TEXT]), line),
    );
    return {
      name,
      line,
      attributes: Object.fromEntries(
        attributes.map(([key, value]) => [key, unescaped(asText(value), line).trim()]),
      ),
      children: elementsOf(node[name], lineAt),
      text: pieces.join(''),
    };
  });
}

/** The ECB's whole history has about half as many. */
const MAX_ELEMENTS = 500_000;

/** Before parsing, which takes hundreds of bytes for each. */
function refuseTooManyElements(source: string) {
  const opening = /<[^/]/g;
  const limit = MAX_ELEMENTS.toLocaleString('en');
  for (let count = 1; opening.test(source); count++) {
    if (count > MAX_ELEMENTS) throw new FileError(contentFault('xml.tooLarge', { limit }));
  }
}

/** The top-level elements. A document that declares entities is refused before it is parsed. */
function parseXml(source: string): XmlElement[] {
  refuseTooManyElements(source);
  const lineAt = lineFinder(source);
  const declared = source.search(/<!ENTITY/i);
  if (declared >= 0) throw new FileError(contentFault('xml.declaresEntities'), lineAt(declared));

  const text = source.trim();
  const start = source.indexOf(text);
  // oxlint-disable-next-line typescript/no-deprecated -- the parser alone accepts a file cut short
  const verdict = XMLValidator.validate(text);
  if (verdict !== true) {
    const { msg, line } = verdict.err;
    // For several open tags, the validator gives line 1 and a list of them.
    if (msg.startsWith("Invalid '[")) {
      throw new FileError(contentFault('xml.cutShort'), lineAt(start + text.length));
    }
    const fault = contentFault('xml.syntax', { cause: msg.slice(0, 200) });
    throw new FileError(fault, lineAt(start) + line - 1);
  }
  let nodes: unknown;
  try {
    nodes = parser.parse(text);
  } catch (error) {
    throw new FileError(contentFault('xml.unreadable', { cause: messageOf(error).slice(0, 200) }));
  }
  return elementsOf(nodes, (offset) => lineAt(start + offset));
}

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
  const entries = days.flatMap((cube): Entry[] => {
    if (dayOf(cube) === day) return quotedEntries(cube.children.map(quoteOf), day);
    const skip = contentFault('rates.notLatest', { day: dayOf(cube) });
    return [{ line: cube.line, values: {}, skip }];
  });
  return { entries, day };
}

/** Attributes and child elements count alike. */
const fieldsOf = ({ attributes, children }: XmlElement): Fields => [
  ...Object.entries(attributes).map(([name, text = '']): Fields[0] => [name, text]),
  ...children.map((child): Fields[0] => [child.name, child.children[0] ? null : child.text]),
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
