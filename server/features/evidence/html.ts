// The summary's markup. Whatever is put into it is text, unless this file has made it.

class Markup {
  constructor(readonly text: string) {}
}

export type Content = Markup | string | number | false | null | undefined | Content[];

function textOf(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (Array.isArray(content)) return content.map(textOf).join('');
  if (content === false || content === null || content === undefined) return '';
  return String(content).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

export const markup = (parts: TemplateStringsArray, ...contents: Content[]) =>
  new Markup(parts.map((part, at) => part + textOf(contents[at])).join(''));

/** Right-to-left text must not turn its neighbours round. */
export const said = (text: Content) => markup`<bdi>${text}</bdi>`;

export const note = (text: Content) => text && markup`<p class="note">${text}</p>\n`;

export const time = (iso: string) => markup`<time>${iso.replace('T', ' ').replace('Z', '')}</time>`;

export const list = (items: Content[]) =>
  items.length > 0 && markup`<ul>${items.map((item) => markup`<li>${item}</li>`)}</ul>\n`;

export const facts = (pairs: [label: string, value: Content][]) =>
  markup`<dl>${pairs.map(([label, value]) => Boolean(value) && markup`<dt>${label}</dt><dd>${value}</dd>`)}</dl>\n`;

export function table<Row>(rows: Row[], columns: Record<string, (row: Row) => Content>) {
  const heads = Object.keys(columns).map((head) => markup`<th>${head}</th>`);
  const lineOf = (row: Row) =>
    markup`<tr>${Object.values(columns).map((cell) => markup`<td>${cell(row)}</td>`)}</tr>\n`;
  return (
    rows.length > 0 &&
    markup`<table><thead><tr>${heads}</tr></thead><tbody>\n${rows.map(lineOf)}</tbody></table>\n`
  );
}

const STYLE = new Markup(`
body { font: 14px/1.45 system-ui, sans-serif; color: #111; background: #fff; max-width: 62rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
h1 { font-size: 1.6em; margin: 0 0 .6em } h2 { font-size: 1.25em; margin: 1.6em 0 .5em; border-bottom: 2px solid #111 }
h3 { font-size: 1em; margin: 1.3em 0 .3em } h1, h2, h3 { break-after: avoid }
dl { display: grid; grid-template-columns: max-content 1fr; gap: .15em 1.2em; margin: .5em 0 } dt, .note { color: #444 } dd { margin: 0 }
p, ul { margin: .3em 0 } table { border-collapse: collapse; width: 100% } tr { break-inside: avoid }
th, td { text-align: left; vertical-align: top; padding: .25em .8em .25em 0; border-bottom: 1px solid #bbb }
th, time { white-space: nowrap } td { white-space: pre-wrap } time { font-variant-numeric: tabular-nums }
@page { margin: 15mm; @bottom-right { content: counter(page) " / " counter(pages); font: 8pt sans-serif } }
@media print { body { font-size: 9pt; margin: 0; padding: 0; max-width: none } }
`);

export const page = (title: string, body: Content) =>
  markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title><style>${STYLE}</style></head>
<body><h1>${said(title)}</h1>
${body}</body></html>
`.text;
