const QUALITY = 'High';

/** The configured template, filled in. Without a token, its parameter is left out. */
export function streamAddress(template: string, stream: string, jwt = ''): string {
  const values: Record<string, string> = { stream, quality: QUALITY, jwt };
  const wanted = jwt ? template : template.replace(/(?<=[?&])[^?&=]+=\{jwt\}&?/, '');
  const filled = wanted
    .replace(/[?&]$/, '')
    .replace(/\{(stream|quality|jwt)\}/g, (_, name: string) =>
      encodeURIComponent(values[name] ?? ''),
    );
  return new URL(filled, location.origin).href;
}

/**
 * Puts the newest token into an address that has an earlier one. A playlist hands its token on to
 * the addresses in it, so any of them can still turn up. `tokens` are oldest first.
 */
export function withNewestToken(address: string, tokens: readonly string[]): string {
  const spelled = tokens.map(encodeURIComponent);
  const held = spelled.findLast((token) => address.includes(token));
  return held ? address.replaceAll(held, spelled.at(-1) ?? held) : address;
}
