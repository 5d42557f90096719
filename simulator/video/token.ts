import { createHmac } from 'node:crypto';
import { isSameSecret } from '../http/signature';

const LIFETIME_SECONDS = 15 * 60;

const encode = (part: object) => Buffer.from(JSON.stringify(part)).toString('base64url');
const sign = (text: string, secret: string) =>
  `${text}.${createHmac('sha256', secret).update(text).digest('base64url')}`;

/** A JWT that opens one table's video. */
export function issueToken(tableId: number, secret: string): string {
  const exp = Math.floor(Date.now() / 1000) + LIFETIME_SECONDS;
  return sign(`${encode({ alg: 'HS256', typ: 'JWT' })}.${encode({ tableId, exp })}`, secret);
}

/** The table that a token opens, unless it is forged or has expired. */
export function tableOfToken(jwt: string, secret: string): number | undefined {
  const [header = '', claims = ''] = jwt.split('.');
  if (!isSameSecret(jwt, sign(`${header}.${claims}`, secret))) return undefined;
  const { tableId, exp } = JSON.parse(Buffer.from(claims, 'base64url').toString()) as {
    tableId: number;
    exp: number;
  };
  return exp > Date.now() / 1000 ? tableId : undefined;
}
