import { createHmac } from 'node:crypto';
import { Type } from 'typebox';
import { asText, type Values } from '../core/values';
import type { Received } from './controls';
import { createSystem, isSameSecret, Refusal, Text } from './http';

/** The key of the demo's webhook. The receiver takes no other. */
const KEY = 'the demo of Pitboss signs with it';
export const RECEIVER_SECRET = `whsec_${btoa(KEY)}`;

const KEPT = 100;
const MAX_AGE_SECONDS = 5 * 60;

const CARD = Type.Object({
  contentType: Type.Literal('application/vnd.microsoft.card.adaptive'),
  content: Type.Object({ type: Type.Literal('AdaptiveCard'), version: Text }),
});

/** What each service needs of a body, and what it answers. */
const SERVICES = {
  webhook: [{ type: Text, timestamp: Text, data: Type.Object({}) }, 204, undefined],
  slack: [{ text: Text }, 200, 'ok'],
  teams: [{ type: Type.Literal('message'), attachments: Type.Array(CARD) }, 202, undefined],
} as const;

function needSignature(headers: Values, body = '') {
  const timestamp = asText(headers['webhook-timestamp']);
  const signed = [asText(headers['webhook-id']), timestamp, body].join('.');
  const expected = `v1,${createHmac('sha256', KEY).update(signed).digest('base64')}`;
  const given = asText(headers['webhook-signature']).split(' ');
  if (!given.some((each) => isSameSecret(each, expected)))
    throw new Refusal('The signature is wrong', 401);
  if (!(Math.abs(Date.now() / 1000 - Number(timestamp)) <= MAX_AGE_SECONDS))
    throw new Refusal('The signature is too old', 401);
}

/** Stands at the far end of the alarm channels, and keeps the last messages that it took. */
export function createReceiver() {
  const system = createSystem();
  const messages: Received[] = [];
  for (const service of ['webhook', 'slack', 'teams'] as const) {
    const [fields, status, answer] = SERVICES[service];
    system.app.post(`/${service}`, { schema: { body: Type.Object(fields) } }, (request, reply) => {
      if (service === 'webhook') needSignature(request.headers, request.signedBody);
      const id = asText(request.headers['webhook-id']) || undefined;
      messages.push({ service, id, body: request.body as Received['body'] });
      if (messages.length > KEPT) messages.shift();
      return reply.code(status).send(answer);
    });
  }
  return { ...system, details: () => ({ messages }) };
}

const OWN =
  /^(?:http:\/\/127\.0\.0\.1:\d+|(https:\/\/receiver\.example))(\/(?:webhook|slack|teams))$/;

/** The changes that point a channel at this start's receiver. A sample is disabled until its first. */
export function pointAtReceiver({ address }: Values, origin: string) {
  const [, placeholder, path] = OWN.exec(asText(address)) ?? [];
  return path ? { address: origin + path, ...(placeholder && { enabled: true }) } : {};
}
