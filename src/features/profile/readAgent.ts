type Signs = [name: string, sign: RegExp][];

// Each also claims to be some of those below it, so the order matters.
const BROWSERS: Signs = [
  ['Edge', /\bEdg(A|iOS|e)?\//],
  ['Opera', /\bOPR\//],
  ['Samsung Internet', /\bSamsungBrowser\//],
  ['Yandex Browser', /\bYaBrowser\//],
  ['Firefox', /\b(Firefox|FxiOS)\//],
  ['Chrome', /(Chrome|CriOS)\//],
  ['Safari', /\bSafari\//],
];

const SYSTEMS: Signs = [
  ['Windows', /\bWindows\b/],
  ['iOS', /\b(iPhone|iPad)\b/],
  ['macOS', /\bMacintosh\b/],
  ['Android', /\bAndroid\b/],
  ['ChromeOS', /\bCrOS\b/],
  ['Linux', /\bLinux\b/],
];

/** Names the browser behind a User-Agent. Any other program goes by its first word. */
export function readAgent(agent: string): { browser: string; system?: string } {
  const nameIn = (signs: Signs) => signs.find(([, sign]) => sign.test(agent))?.[0];
  return { browser: nameIn(BROWSERS) ?? agent.split(' ')[0] ?? '', system: nameIn(SYSTEMS) };
}
