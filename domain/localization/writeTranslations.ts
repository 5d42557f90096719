import { MAX_NESTING } from '../../core/jsonWalk';
import type { Steps } from '../../core/steps';

type Tree = Map<string, string | Tree>;

function* nest(texts: Map<string, string>): Steps<Tree> {
  const root: Tree = new Map();
  for (const [key, text] of texts) {
    const steps = key.split('.');
    // With `bet` a text, `bet.max` has no object to go into, and keeps its dots.
    const isBlocked =
      steps.length > MAX_NESTING ||
      steps.some((_, index) => texts.has(steps.slice(0, index).join('.')));
    const name = isBlocked ? key : (steps.pop() ?? key);
    let holder = root;
    for (const step of isBlocked ? [] : steps) {
      const known = holder.get(step);
      const inner = typeof known === 'object' ? known : new Map<string, string | Tree>();
      holder.set(step, inner);
      holder = inner;
    }
    holder.set(name, text);
    yield 0;
  }
  return root;
}

const isNumber = (name: string) => /^(?:0|[1-9]\d{0,8})$/.test(name);

/** Below the top, an object whose keys are 0, 1, 2… without a gap is written as the list it was. */
function* writeTree(tree: Tree, indent: string, write: (text: string) => void): Steps {
  const names = [...tree.keys()];
  yield 0;
  const numbers = Array.from(Uint32Array.from(names.filter(isNumber)).sort(), String);
  const isList =
    indent !== '' && numbers.length === tree.size && numbers.at(-1) === `${tree.size - 1}`;
  yield 0;
  let before = '';
  write(isList ? '[' : '{');
  for (const name of numbers.concat(names.filter((each) => !isNumber(each)))) {
    const value = tree.get(name);
    write(`${before}\n${indent}  ${isList ? '' : `${JSON.stringify(name)}: `}`);
    if (typeof value === 'object') yield* writeTree(value, `${indent}  `, write);
    else write(JSON.stringify(value));
    before = ',';
    yield 0;
  }
  write(`${before && `\n${indent}`}${isList ? ']' : '}'}`);
}

const PIECE_LENGTH = 65_536;

/** A language's JSON file, in pieces of UTF-8. */
export function* writeTranslationJson(texts: Map<string, string>, nested = false) {
  const [pieces, encoder] = [[] as Uint8Array[], new TextEncoder()];
  let piece = '';
  yield* writeTree(nested ? yield* nest(texts) : texts, '', (text) => {
    piece += text;
    if (piece.length < PIECE_LENGTH) return;
    pieces.push(encoder.encode(piece));
    piece = '';
  });
  return [...pieces, encoder.encode(`${piece}\n`)];
}
