import { isIP } from 'node:net';
import { inEnglish } from '../core/faults/fault';
import { passwordProblem } from '../core/password';

/** A text that a parser does not take. The message says what it must be. */
export class Unfit extends Error {}

/** `range` tells the manual which values it takes. */
export type Parser<Value> = ((text: string) => Value) & { range?: string };

function refuse(expected: string): never {
  throw new Unfit(expected);
}

export const wholeNumber = (min: number, max: number): Parser<number> =>
  Object.assign(
    (text: string) =>
      /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max
        ? Number(text)
        : refuse(`must be a whole number from ${min} to ${max}`),
    { range: `${min}–${max}` },
  );

export const ownRetention: Parser<number> = (text) =>
  text === 'forever' ? Infinity : wholeNumber(90, 36_500)(text);

export const keys: Parser<string[]> = (text) =>
  text
    .split(',')
    .map((key) =>
      /^-?\p{L}[\p{L}\p{N}_-]*$/u.test(key.trim())
        ? key.trim()
        : refuse('must list keys, such as taxNumber,-address'),
    );

export const gigabytes: Parser<number> = (text) =>
  /^\d{1,7}(\.\d{1,3})?$/.test(text) && Number(text) > 0
    ? Number(text)
    : refuse('must be a number above 0, such as 500 or 0.5');

export const oneOf =
  <const Value extends string>(...values: Value[]): Parser<Value> =>
  (text) =>
    values.find((value) => value === text) ?? refuse(`must be one of ${values.join(', ')}`);

const url =
  (...protocols: string[]): Parser<string> =>
  (text) =>
    URL.canParse(text) && protocols.some((protocol) => text.startsWith(`${protocol}://`))
      ? text.replace(/\/+$/, '')
      : refuse(`must be a URL that starts with ${protocols.map((p) => `${p}://`).join(' or ')}`);

/** A `/`, `?` or `#` ends the host, so in a password it would make part of that the host or path. */
export const urlWithPassword =
  (...protocols: string[]): Parser<string> =>
  (text) =>
    /^\w+:\/\/[^/?#]*[/?#].*@/.test(URL.canParse(text) ? text.replace(/\?[\w.]+=.*/, '') : text)
      ? refuse(
          'must have its user name and password percent-encoded: / as %2F, ? as %3F and # as %23',
        )
      : url(...protocols)(text);

/** The address of one document, where a last slash counts. */
export const documentUrl: Parser<string> = (text) => {
  const parsed = new URL(url('http', 'https')(text));
  return parsed.username || parsed.password ? refuse('must have no user name or password') : text;
};

export const origin: Parser<string> = (text) => {
  const parsed = new URL(url('http', 'https')(text));
  return parsed.href === `${parsed.origin}/` ? parsed.origin : refuse('must have no path');
};

/** Paths are added to it, and it appears in messages. */
export const serviceUrl: Parser<string> = (text) =>
  /[?#]/.test(documentUrl(text)) ? refuse('must have no query') : text.replace(/\/+$/, '');

export const serviceUrls: Parser<string[]> = (text) => [
  ...new Set(text.split(',').map((each) => serviceUrl(each.trim()))),
];

export const hosts: Parser<string[]> = (text) =>
  text.split(',').map((entry) => {
    const name = entry.trim().toLowerCase();
    if (name.includes('://')) return origin(name);
    return /^([\w.-]+|\[[\da-f:]+\])(:\d+)?$/.test(name)
      ? name
      : refuse('must list hosts or origins, such as spins.internal:8080');
  });

/** The host is fixed, because the Content-Security-Policy names it. */
export const streamTemplate: Parser<string> = (text) =>
  /^https?:\/\/[^/{]+\/.*\{stream\}/.test(documentUrl(text))
    ? text
    : refuse(
        'must have {stream} after the host, as in https://video.example/{stream}.m3u8?jwt={jwt}',
      );

export const password: Parser<string> = (text) => {
  const problem = passwordProblem(text);
  return problem ? refuse(`is too weak. ${inEnglish(problem)}`) : text;
};

export const secret: Parser<string> = (text) =>
  text.length >= 16 ? text : refuse('must be at least 16 characters');

function isAddressRange(text: string): boolean {
  const [, address = '', bits = '1'] = /^([\da-f.:]+)(?:\/([1-9]\d*))?$/i.exec(text.trim()) ?? [];
  return isIP(address) > 0 && Number(bits) <= (isIP(address) === 4 ? 32 : 128);
}

export const addresses: Parser<string> = (text) =>
  text.split(',').every(isAddressRange)
    ? text
    : refuse('must list addresses, such as 10.0.0.0/8,::1');

/** It goes into a header, and a pasted space would only show as a wrong signature. */
export const word: Parser<string> = (text) =>
  /^[!-~]+$/.test(text) ? text : refuse('must have no spaces, and only ASCII characters');

export const bucketUrl: Parser<string> = (text) =>
  /^[\w./-]*$/.test(new URL(serviceUrl(text)).pathname)
    ? serviceUrl(text)
    : refuse('must have only letters, digits and . _ - / in its bucket and prefix');

export const key: Parser<string> = (text) =>
  /^[\da-f]{64}$/i.test(text)
    ? text.toLowerCase()
    : refuse('must be 64 hexadecimal digits. Make one with: openssl rand -hex 32');

export const isLoopback = (address: string): boolean =>
  /^(localhost|127(\.\d+){3}|\[::1\])$/i.test(new URL(address).hostname);

/** After a path, a last slash counts. */
export const issuer: Parser<string> = (text) => {
  if (serviceUrl(text).includes('/.well-known/')) refuse('must end before /.well-known/');
  return text.startsWith('https:') || isLoopback(text)
    ? new URL(text).href
    : refuse('must start with https://');
};
