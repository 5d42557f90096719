import { SaxesParser } from 'saxes';
import type { Steps } from '../../steps';
import { damaged, unpack, type Packed } from '../archive';

export type Attributes = Partial<Record<string, string>>;

/** Names come without their prefix, which each program chooses for itself. */
interface Visitor {
  open?(name: string, attributes: Attributes, parent?: string): void;
  /** `text` is that of an element with no others in it. */
  close?(name: string, text: string, parent?: string): void;
}

/** Both are far beyond any workbook, and keep the parser's memory small. */
const [MAX_DEPTH, MAX_BYTES_IN_TAG] = [50, 1024 * 1024];

/** Goes through a packed XML file, and never holds much of it. */
export function* walkXml(file: Packed | undefined, visitor: Visitor): Steps {
  if (!file) return;
  const parser = new SaxesParser({ position: false, xmlns: false });
  const [decoder, path] = [new TextDecoder(), [] as string[]];
  let [text, sinceTag] = ['', 0];
  parser.on('error', () => {
    throw damaged();
  });
  parser.on('text', (more) => (text += more));
  parser.on('cdata', (more) => (text += more));
  parser.on('opentag', (tag) => {
    const name = tag.name.slice(tag.name.indexOf(':') + 1);
    visitor.open?.(name, tag.attributes, path.at(-1));
    if (path.push(name) > MAX_DEPTH) throw damaged();
    text = '';
    sinceTag = 0;
  });
  parser.on('closetag', () => {
    const name = path.pop() ?? '';
    visitor.close?.(name, text, path.at(-1));
  });
  for (const part of unpack(file)) {
    if ((sinceTag += part.length) > MAX_BYTES_IN_TAG) throw damaged();
    parser.write(decoder.decode(part, { stream: true }));
    yield 0;
  }
  parser.close();
}

/** A workbook writes what XML cannot hold as `_x000D_`, and the `_` of such text as `_x005F_`. */
export const unescapeText = (text: string): string =>
  text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

const ENTITIES: Attributes = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const UNSAFE = /[&<>"\uFFFE\uFFFF\p{Surrogate}]|(?![\t\n])\p{Cc}|_(?=[xX][\da-fA-F]{4})/gu;

export const escapeText = (text: string): string =>
  text.replace(
    UNSAFE,
    (found) =>
      ENTITIES[found] ?? `_x${found.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );

export const XML_START = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
export const SCHEMAS = 'http://schemas.openxmlformats.org';
export const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
export const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;

/** The part that lists the sheets, each with the id of its relation. Settings are XML already. */
export const workbookXml = (sheets: { name: string; id: string }[], before = '', after = '') =>
  `${XML_START}<workbook ${MAIN} xmlns:r="${RELATIONS}">${before}<sheets>${sheets
    .map(
      ({ name, id }, index) =>
        `<sheet name="${escapeText(name)}" sheetId="${index + 1}" r:id="${escapeText(id)}"/>`,
    )
    .join('')}</sheets>${after}</workbook>`;
