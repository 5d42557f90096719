import { strToU8, Zip, ZipPassThrough, type ZipInputFile } from 'fflate';
import { fileFault } from '../../faults/files';
import type { Steps } from '../../steps';
import { damaged, type Packed } from '../archive';
import type { Sheet } from '../csvLines';
import { FileError } from '../FileError';
import { BUILT_IN, formatOf, type Format } from './numberFormats';
import { hasRows, isTextRun, readSheet, type Shared } from './readSheet';
import { unescapeText, walkXml, workbookXml } from './xml';

export interface WorkbookSheet {
  name: string;
  read(): Steps<Sheet>;
  /** The parts of a copy of the workbook that lists no other sheet. */
  alone(): Uint8Array[];
}

interface Relation {
  type: string;
  file?: Packed;
}

/** The parts that a part refers to, by their ids. */
function* relationsOf(files: Map<string, Packed>, path: string): Steps<Map<string, Relation>> {
  const relations = new Map<string, Relation>();
  const folder = path.replace(/[^/]*$/, '');
  const listing = files.get(`${folder}_rels/${path.slice(folder.length)}.rels`.toLowerCase());
  yield* walkXml(listing, {
    open(_, { Id = '', Type = '', Target = '' }) {
      const target = Target.startsWith('/') ? Target.slice(1) : folder + Target;
      const file = files.get(target.replace(/(?<=^|\/)(\w+\/\.)?\.\//g, '').toLowerCase());
      if (file) relations.set(Id, { type: Type.slice(Type.lastIndexOf('/') + 1), file });
    },
  });
  return relations;
}

const partOf = (relations: Map<string, Relation>, wanted: string) =>
  [...relations.values()].find(({ type }) => type === wanted)?.file;

function* stringsOf(file?: Packed): Steps<string[]> {
  const strings: string[] = [];
  let runs = '';
  yield* walkXml(file, {
    close(name, text, parent) {
      if (isTextRun(name, parent)) runs += text;
      if (name !== 'si') return;
      strings.push(unescapeText(runs));
      runs = '';
    },
  });
  return strings;
}

function* stylesOf(file: Packed | undefined, is1904: boolean): Steps<Shared['formatOfStyle']> {
  const [codes, styles, formats] = [new Map(BUILT_IN), [] as number[], new Map<number, Format>()];
  yield* walkXml(file, {
    open(name, { numFmtId = '0', formatCode = '' }, parent) {
      if (parent === 'numFmts') codes.set(Number(numFmtId), formatCode);
      else if (name === 'xf' && parent === 'cellXfs') styles.push(Number(numFmtId));
    },
  });
  return (style) => {
    const id = styles[style] ?? 0;
    const format = formats.get(id) ?? formatOf(codes.get(id) ?? '', is1904);
    formats.set(id, format);
    return format;
  };
}

/** The archive with one file replaced. The others are not unpacked. */
function replacing(files: Packed[], replaced: Packed, content: string): Uint8Array[] {
  const parts: Uint8Array[] = [];
  const zip = new Zip((_, part) => parts.push(part));
  for (const { name, data, ...packing } of files.filter((file) => file !== replaced)) {
    const file: ZipInputFile = { filename: name, ...packing };
    zip.add(file);
    file.ondata?.(null, data, true);
  }
  const fresh = new ZipPassThrough(replaced.name);
  zip.add(fresh);
  fresh.push(strToU8(content), true);
  zip.end();
  return parts;
}

const isTrue = (flag?: string) => flag === '1' || flag === 'true';

/** The sheets that are neither hidden nor empty, or nothing if the archive is no workbook. */
export function* openWorkbook(archive: Packed[]): Steps<WorkbookSheet[] | undefined> {
  const files = new Map(archive.map((file) => [file.name.toLowerCase(), file]));
  const main = partOf(yield* relationsOf(files, ''), 'officeDocument');
  if (main?.name.endsWith('.bin')) throw new FileError(fileFault('file.excel'));
  if (!main || !/(^|\/)(xl\/|workbook)/i.test(main.name)) return undefined;

  const relations = yield* relationsOf(files, main.name);
  const listed = new Map<Packed, { name: string; id: string }>();
  let [is1904, isUncalculated] = [false, false];
  yield* walkXml(main, {
    open(name, attributes, parent) {
      if (name === 'workbookPr' && parent === 'workbook') is1904 = isTrue(attributes.date1904);
      if (name === 'calcPr') isUncalculated = isTrue(attributes.fullCalcOnLoad);
      if (parent !== 'sheets' || /hidden/i.test(attributes.state ?? '')) return;
      const [, id = ''] = Object.entries(attributes).find(([key]) => key.endsWith(':id')) ?? [];
      const { type, file } = relations.get(id) ?? {};
      if (!file) throw damaged();
      const title = unescapeText(attributes.name?.slice(0, 200) ?? '');
      if (type === 'worksheet') listed.set(file, { name: title, id });
    },
  });

  const strings = yield* stringsOf(partOf(relations, 'sharedStrings'));
  const formatOfStyle = yield* stylesOf(partOf(relations, 'styles'), is1904);
  const [book, spent] = [{ strings, formatOfStyle, is1904, isUncalculated }, { size: 0 }];
  const before = `<workbookPr date1904="${is1904}"/>`;
  const after = `<calcPr fullCalcOnLoad="${isUncalculated}"/>`;
  const sheets: WorkbookSheet[] = [];
  for (const [file, sheet] of listed) {
    if (!(yield* hasRows(file, book))) continue;
    sheets.push({
      name: sheet.name,
      read: () => readSheet(file, book, spent),
      alone: () => replacing(archive, main, workbookXml([sheet], before, after)),
    });
  }
  if (sheets.length === 0) throw new FileError(fileFault('file.empty'));
  return sheets;
}
