import { http, HttpResponse } from 'msw';
import { expect, test } from 'vitest';
import { DEFAULT_CONSOLE_CONFIG } from '../../core/wire';
import { server } from '../testing/server';
import { getConfig, loadConfig } from './config';

const serve = (text, status = 200) =>
  server.use(http.get(`${location.origin}/config.json`, () => HttpResponse.text(text, { status })));

test('what the file leaves out has its default', async () => {
  serve('{"idleSeconds": 5}');
  await loadConfig();
  expect(getConfig()).toEqual({ ...DEFAULT_CONSOLE_CONFIG, idleSeconds: 5 });
});

test.each([
  ['{"apiUrl": ', 200, 'not valid JSON'],
  ['[]', 200, 'a JSON object'],
  ['', 404, 'HTTP 404'],
  ['{"apiUrl": "api.example.com"}', 200, '"apiUrl" must'],
  ['{"idleSeconds": "20m"}', 200, '"idleSeconds" must'],
  ['{"idleCounts": "mouse"}', 200, '"idleCounts" must'],
  ['{"demo": true}', 200, '"demo" must'],
])('%s (%i) is refused with its cause', async (text, status, cause) => {
  serve(text, status);
  await expect(loadConfig()).rejects.toThrow(new RegExp(`^config.json cannot be used: .*${cause}`));
});
