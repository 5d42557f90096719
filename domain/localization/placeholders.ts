/** `{{name}}`, `{name}`, `%{name}`, `${name}`, `%s` and `%1$d`. */
const PLACEHOLDER = /\{\{[^{}]+\}\}|[%$]?\{\s*[\w.]+\s*\}|(?<![%\d])%(?:\d+\$)?[sd](?![a-z])/g;

/** ICU's `{count, plural,`, its `{sum, number, integer}`, or any other brace. */
const BRACES = /\{\s*([\w.]+)\s*,\s*(?:(plural|selectordinal|select)\s*,|[a-z]+[^{}]*\})|[{}]/g;

/** Each ICU argument as a plain `{name}`, and each of its branches as bare text. */
function withoutIcu(text: string): string {
  const open: ('choice' | 'branch' | 'plain')[] = [];
  return text.replace(BRACES, (token, name?: string, choice?: string) => {
    if (token === '}') return (open.pop() ?? 'plain') === 'plain' ? token : ' ';
    // Whatever a branch says, even `{yes, please}`, it is text.
    if (open.at(-1) === 'choice') {
      if (!token.endsWith('}')) open.push('branch');
      return ' ';
    }
    if (choice) open.push('choice');
    if (name) return `{${name}}`;
    open.push('plain');
    return token;
  });
}

const placeholdersOf = (text: string) =>
  new Set(
    withoutIcu(text)
      .match(PLACEHOLDER)
      ?.map((found) => found.replace(/\s/g, '')),
  );

/** The placeholders of the English text that a translation lacks. No translation lacks none. */
export function droppedPlaceholders(english: string, translation: string): string[] {
  if (translation === '') return [];
  const kept = placeholdersOf(translation);
  return [...placeholdersOf(english)].filter((placeholder) => !kept.has(placeholder));
}
