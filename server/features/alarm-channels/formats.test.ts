import fc from 'fast-check';
import { expect, it } from 'vitest';
import { asMail, BODIES, keyIn, type Message } from './formats';

const saying = (text: string): Message => ({
  type: 'alarm.raised',
  timestamp: '2026-03-01T04:00:00.000Z',
  title: 'Alarm (Harm flag)',
  text: `Table ${text}`,
  facts: [['Note', text]],
  link: 'https://pitboss.example/alarms',
  data: {},
});

const PIECES = ['<!channel>', '<http://x|y>', '[a](b)', '<at>All</at>', '{{{DATE(', '\r\nBcc: x'];
const hostile = fc
  .array(fc.oneof(fc.constantFrom(...PIECES, '&'.repeat(700)), fc.string({ unit: 'binary' })))
  .map((parts) => saying(parts.join('')));
const holds = (check) => fc.assert(fc.property(hostile, check), { seed: 1, numRuns: 100 });

it('gives Slack only escaped plain text, within its limits', () => {
  expect(BODIES.slack(saying('<!channel> & *b*')).blocks[1].text.text).toBe(
    'Table &lt;!channel&gt; &amp; *b*',
  );
  holds((message) => {
    const { blocks, ...rest } = BODIES.slack(message);
    expect(blocks.pop().text.text).toBe('<https://pitboss.example/alarms|Open in Pitboss>');
    expect(JSON.stringify([blocks, rest])).not.toMatch(/[<>]/);
    for (const { type, text } of blocks.flatMap((block) => block.elements ?? block.text))
      expect([type, text.length <= 3000]).toEqual(['plain_text', true]);
  });
});

it('gives Teams only text runs, with no mention and no function', () => {
  expect(JSON.stringify(BODIES.teams(saying('[a](b)')))).toContain('"Note: [a](b)"');
  holds((message) => {
    const { body } = BODIES.teams(message).attachments[0].content;
    for (const { type, text } of body.flatMap(({ inlines }) => inlines))
      expect([type, /<\/?at>|\{\{/.test(text)]).toEqual(['TextRun', false]);
  });
});

it("lets no text add a line to a mail's subject or its body", () => {
  expect(asMail(saying('1\r\nBcc: x')).subject).toBe('Alarm (Harm flag): Table 1 Bcc: x');
  holds((message) => {
    const { subject, text } = asMail(message);
    expect(subject).not.toMatch(/[\r\n]/);
    expect(text.trim().split(/[\r\n\u2028]/).length).toBeLessThanOrEqual(5);
  });
});

it('takes only a secret of 24 to 64 bytes in base64', () => {
  const secretOf = (bytes) => `whsec_${Buffer.alloc(bytes, 7).toString('base64')}`;
  const lengths = [23, 24, 64, 65].map((bytes) => keyIn(secretOf(bytes))?.length);
  expect(lengths).toEqual([undefined, 24, 64, undefined]);
  expect(keyIn(secretOf(32).slice(6))).toBeUndefined();
});
