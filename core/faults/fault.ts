import { isObject } from '../values';

/** Why something is refused or doubtful, not yet put into words. It travels and is stored as JSON. */
export interface Fault {
  key: string;
  params: Record<string, Param>;
}

/** By field path (`skinMap.0.tableId`). */
export interface Faults {
  [path: string]: Fault;
}

/** Plain words will also do in a resource file, and in what the console itself says. */
export type Said = Fault | string;

type Part = string | number | Fault;

/**
 * Text is someone's data and stays as it is, unless the placeholder is named `field`, `label` or
 * `noun`: then it is a declared label, which is translated by its English words.
 */
export type Param = Part | readonly Part[] | Faults;

const LABEL = /^(field|label|noun)\d*$/;

export const PLACEHOLDER = /%\{(\w+)\}/g;

type Names<Template> = Template extends `${string}%{${infer Name}}${infer Rest}`
  ? Name | Names<Rest>
  : never;

type ParamsOf<Template> = [Names<Template>] extends [never]
  ? []
  : [params: Record<Names<Template>, Param>];

/** Of the catalogues that have been loaded, so that a page downloads only those that it uses. */
export const ENGLISH_TEMPLATES = new Map<string, string>();

/** Takes a catalogue of English templates by key, and gives the function that makes its faults. */
export function defineFaults<const Templates extends Record<string, string>>(templates: Templates) {
  for (const [key, template] of Object.entries(templates)) ENGLISH_TEMPLATES.set(key, template);
  return <Key extends keyof Templates & string>(
    key: Key,
    ...[params]: ParamsOf<Templates[Key]>
  ): Fault => ({ key, params: params ?? {} });
}

export const coreFault = defineFaults({
  'text.sentences': '%{sentences}',
  'text.stopped': '%{sentence}.',
  'text.list': '%{items}',
  'text.at': '%{place}: %{cause}',
  'text.more': 'And %{count} more',
  'input.fields': '%{errors}',
  'input.invalid': 'The input is invalid',
  'record.missing': 'There is no %{noun} %{id}',
});

const PLAIN = 'text.plain';

/** Words that have no key, such as a resource file's. Only the very same words are translated. */
export const plain = (text: string, params: Fault['params'] = {}): Fault => ({
  key: PLAIN,
  params: { ...params, text },
});

export const asFault = (said: Said): Fault => (typeof said === 'string' ? plain(said) : said);

export const isFault = (value: unknown): value is Fault =>
  isObject(value) && typeof value.key === 'string' && isObject(value.params);

/** One after the other, with no full stop added to the last. */
export const sentences = (all: readonly Fault[]): Fault =>
  all.length === 1 && all[0] ? all[0] : coreFault('text.sentences', { sentences: all });

/** Says of what a fault is said: `Riga (101): Table min must be more than 0`. */
export const faultAt = (place: Part, cause: Fault) => coreFault('text.at', { place, cause });

export const mapProblems = <From, To>(all: Record<string, From>, change: (each: From) => To) =>
  Object.fromEntries(Object.entries(all).map(([path, each]) => [path, change(each)]));

const MAX_LISTED = 5;

/** What is said of several fields at once: the first few. */
function summaryOf(faults: Faults): Fault {
  const all = Object.values(faults);
  if (all.length < 2) return all[0] ?? coreFault('input.invalid');
  const count = all.length - MAX_LISTED;
  const more = count > 0 ? [coreFault('text.more', { count })] : [];
  return coreFault('text.stopped', { sentence: sentences([...all.slice(0, MAX_LISTED), ...more]) });
}

/** What wording needs of a language. */
export interface Tongue {
  template: (key: string) => string | undefined;
  label: (english: string) => string;
  fullStop: string;
}

const withoutStop = (text: string) => text.replace(/[.。]$/, '');

/** Undefined if the language lacks a key, or if what came as a fault is none. */
export function wordFault(fault: Fault, tongue: Tongue): string | undefined {
  let isWhole = true;

  function fill({ key, params }: Fault): string {
    const { text } = params;
    const template =
      key === PLAIN && typeof text === 'string' ? tongue.label(text) : tongue.template(key);
    if (template === undefined) isWhole = false;
    return (template ?? '').replace(PLACEHOLDER, (whole, name: string) =>
      key === PLAIN && (name === 'text' || !Object.hasOwn(params, name))
        ? whole
        : word(params[name], name),
    );
  }

  function word(param: unknown, name: string): string {
    if (typeof param === 'number') return String(param);
    if (typeof param === 'string') return LABEL.test(name) ? tongue.label(param) : param;
    if (isFault(param)) return name === 'sentence' ? withoutStop(fill(param)) : fill(param);
    if (isObject(param) && Object.values(param).every(isFault))
      return fill(summaryOf(param as Faults));
    if (!Array.isArray(param)) {
      isWhole = false;
      return '';
    }
    const parts = param.map((each) => word(each, name));
    if (name !== 'sentences') return parts.join(name === 'clauses' ? '; ' : ', ');
    return [...parts.slice(0, -1).map(withoutStop), ...parts.slice(-1)].join(tongue.fullStop);
  }

  const worded = isFault(fault) ? fill(fault) : undefined;
  return isWhole ? worded : undefined;
}

export const IN_ENGLISH: Tongue = {
  template: (key) => ENGLISH_TEMPLATES.get(key),
  label: (english) => english,
  fullStop: '. ',
};

export const inEnglish = (said: Said): string =>
  typeof said === 'string' ? said : (wordFault(said, IN_ENGLISH) ?? said.key);

export const allInEnglish = (problems: Record<string, Said>) => mapProblems(problems, inEnglish);

/** For an answer, which has the English and beside it the fault. */
export const saying = (fault: Fault) => ({ message: inEnglish(fault), fault });

/** Why a record, or a call as a whole, is suspicious. */
export interface Warned {
  warnings: string[];
  /** Absent without warnings. */
  warningFaults?: Fault[];
}

export const warned = (faults: Fault[]): Warned => ({
  warnings: faults.map(inEnglish),
  ...(faults.length > 0 && { warningFaults: faults }),
});

export const withoutRepeats = (all: Fault[]): Fault[] => [
  ...new Map(all.map((fault) => [JSON.stringify(fault), fault])).values(),
];

/** An error that is meant for a person. Its message is its fault in English. */
export class FaultError extends Error {
  constructor(readonly fault: Fault) {
    super(inEnglish(fault));
  }
}
