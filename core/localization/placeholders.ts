/** `{{name}}`, `{name}`, `%{name}`, `${name}`, `%s` and `%1$d`. */
const PLACEHOLDER = /\{\{[^{}]+\}\}|[%$]?\{\s*[\w.]+\s*\}|(?<![%\d])%(?:\d+\$)?[sd](?![a-z])/g;

const placeholdersOf = (text: string) =>
  new Set(text.match(PLACEHOLDER)?.map((found) => found.replace(/\s/g, '')));

/** The placeholders of the English text that a translation lacks. No translation lacks none. */
export function droppedPlaceholders(english: string, translation: string): string[] {
  if (translation === '') return [];
  const kept = placeholdersOf(translation);
  return [...placeholdersOf(english)].filter((placeholder) => !kept.has(placeholder));
}
