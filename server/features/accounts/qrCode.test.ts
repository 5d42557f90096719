import jsQR from 'jsqr';
import { URI } from 'otpauth';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { EnrolmentKey } from '../../../src/features/auth/authenticator';
import { ok } from '../../testing/client';
import { PASSWORD, startServer } from '../../testing/startServer';

const SCALE = 4;

/** Paints the SVG's paths, which are all made of rectangles, and reads them as a camera would. */
function scan(markup: string) {
  const size = Number(/viewBox="0 0 (\d+)/.exec(markup)[1]) * SCALE;
  const pixels = new Uint8ClampedArray(size * size * 4);
  for (const [, shade, outline] of markup.matchAll(/<path fill="#(..)\w+" d="([^"]+)"/g)) {
    for (const [, ...sides] of outline.matchAll(/M(\d+)[ ,](\d+) ?h(\d+)v(\d+)/g)) {
      const [left, top, width, height] = sides.map((side) => Number(side) * SCALE);
      for (let row = top; row < top + height; row++) {
        const start = (row * size + left) * 4;
        pixels.fill(parseInt(shade, 16), start, start + width * 4);
      }
    }
  }
  return jsQR(pixels, size, size, { inversionAttempts: 'dontInvert' }).data;
}

test('an authenticator that scans the QR code as it is drawn signs in', async () => {
  const server = await startServer();
  const username = 'Зоя & Zoë?';
  await server.addUser({ username, requireTotp: true });
  const signIn = (totp?: string) =>
    server.anonymous.post('/token/get', { username, password: PASSWORD, totp });
  const { enrolment } = (await signIn()).body;

  const authenticator = URI.parse(
    scan(renderToStaticMarkup(createElement(EnrolmentKey, enrolment))),
  );
  // Several apps ignore any other algorithm, length or period.
  expect(authenticator).toMatchObject({
    issuer: 'Pitboss',
    label: username,
    algorithm: 'SHA1',
    digits: 6,
    period: 30,
  });
  expect(await ok(signIn(authenticator.generate()))).toHaveProperty('token');
});
