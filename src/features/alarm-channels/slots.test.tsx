import { expect, test } from 'vitest';
import { renderEntity, rowOf, serve } from '../../crud/testing/entityScreen';
import slots from './slots';

test('the list says what a channel gets, and why its last delivery failed', async () => {
  const at = '2026-03-01T04:00:00.000Z';
  const failure = { message: 'pager.example answered 410', fault: { key: 'newer', params: {} } };
  serve('/alarm-channels', [
    { id: 1, name: 'Pager', type: 'webhook', alarms: true, lastTry: { at, ...failure } },
    { id: 2, name: 'Floor', type: 'slack', alarms: true, kinds: ['stuck'], lastTry: { at } },
  ]);
  renderEntity('alarm-channels', { slots });
  expect(await rowOf('Pager')).toHaveTextContent(/Webhook.*All kinds.*Failed.*04:00.*answered 410/);
  expect(await rowOf('Floor')).toHaveTextContent(/Slack.*Stuck round.*Delivered/);
});
