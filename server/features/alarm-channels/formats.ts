import { createHmac } from 'node:crypto';
import { dayAndTime } from '../../../core/time';
import type { Values } from '../../../core/values';

/** What is told, before it takes a service's format. */
export interface Message {
  /** Such as `alarm.raised`. */
  type: string;
  /** When it happened, in ISO form. */
  timestamp: string;
  /** Pitboss's own words. The text and the facts' values may be anyone's. */
  title: string;
  text: string;
  /** Those without a value are left out. */
  facts: [label: string, value: string | number | null | undefined][];
  link: string;
  /** For programs. */
  data: Values;
}

export const inUtc = (time: string) => `${dayAndTime(time)} UTC`;

/** So that nobody's text can pass for a further fact, or for a mail's header. */
function oneLine(text: string, most = 500) {
  const letters = Array.from(text.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ').trim());
  return letters.slice(0, most).join('') + (letters.length > most ? '…' : '');
}

const linesOf = ({ text, facts, timestamp }: Message) =>
  [
    text,
    ...facts.flatMap(([label, value]) => (value ? `${label}: ${value}` : [])),
    `Time: ${inUtc(timestamp)}`,
  ].map((line) => oneLine(line));

const headlineOf = ({ title, text }: Message) => oneLine(`${title}: ${text}`, 200);

const OPEN = 'Open in Pitboss';

export const asMail = (message: Message) => ({
  subject: headlineOf(message),
  text: `${linesOf(message).join('\n')}\n\n${message.link}\n`,
});

const forSlack = (text: string) =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

const plainText = (text: string) => ({ type: 'plain_text', text: forSlack(text), emoji: false });

/** Each line has a text object of its own, so that none passes Slack's 3,000 characters once escaped. */
function asSlack(message: Message) {
  const lines = linesOf(message);
  const link = `<${forSlack(message.link)}|${OPEN}>`;
  return {
    // What a notification shows.
    text: forSlack(headlineOf(message)),
    mrkdwn: false,
    unfurl_links: false,
    blocks: [
      { type: 'header', text: plainText(message.title) },
      ...lines.slice(0, 1).map((line) => ({ type: 'section', text: plainText(line) })),
      { type: 'context', elements: lines.slice(1).map(plainText) },
      { type: 'section', text: { type: 'mrkdwn', text: link, verbatim: true } },
    ],
  };
}

/** A text run takes no Markdown. A space of no width breaks up mentions and the cards' `{{DATE()}}`. */
const textRun = (text: string, style?: Values) => ({
  type: 'RichTextBlock',
  inlines: [
    { type: 'TextRun', text: text.replace(/<(?=\/?at\b)|\{(?=\{)/gi, '$&\u200B'), ...style },
  ],
});

const asTeams = (message: Message) => ({
  type: 'message',
  attachments: [
    {
      contentType: 'application/vnd.microsoft.card.adaptive',
      contentUrl: null,
      content: {
        $schema: 'http://adaptivecards.io/schemas/adaptive-card.json',
        type: 'AdaptiveCard',
        version: '1.2',
        body: [
          textRun(message.title, { weight: 'Bolder', size: 'Medium' }),
          ...linesOf(message).map((line, place) => textRun(line, { isSubtle: place > 0 })),
        ],
        actions: [{ type: 'Action.OpenUrl', title: OPEN, url: message.link }],
      },
    },
  ],
});

const asWebhook = ({ type, timestamp, data, link }: Message) => ({
  type,
  timestamp,
  data: { ...data, link },
});

export const BODIES = { slack: asSlack, teams: asTeams, webhook: asWebhook };

/** The key in a secret as the Standard Webhooks specification writes it, if it is one. */
export function keyIn(secret: string) {
  const [, encoded = ''] = /^whsec_([A-Za-z\d+/]+={0,2})$/.exec(secret) ?? [];
  const key = Buffer.from(encoded, 'base64');
  return key.length >= 24 && key.length <= 64 && encoded.length % 4 === 0 ? key : undefined;
}

export function signatureHeaders(key: Buffer, id: string, body: string) {
  const timestamp = String(Math.floor(Date.now() / 1000));
  const signature = createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64');
  return {
    'webhook-id': id,
    'webhook-timestamp': timestamp,
    'webhook-signature': `v1,${signature}`,
  };
}
