import { ok } from './client';

// Tests of generic behaviour make these three through here, so that a new rule means one edit.

export const addTable = (client, tableId: number, fields = {}) =>
  ok(
    client.multipart('/tables', {
      tableId,
      name: `Table ${tableId}`,
      gameType: 1,
      options: { isLeft: true },
      ...fields,
    }),
  );

export const addOperator = (client, name: string, fields = {}) =>
  ok(client.multipart('/operators', { name, ...fields }));

export const addPartner = (client, displayName: string) =>
  ok(client.post('/partners', { displayName }));

let made = 0;

// Valid bodies, each with a key of its own.

export const aWidget = (fields = {}) => ({ code: `W${++made}`, name: 'Widget', ...fields });

export const aProxy = (fields = {}) => ({
  proxyId: 1000 + ++made,
  source: 'wss://studio.example',
  type: 1,
  ...fields,
});

export const aSource = (fields = {}) => ({
  name: `Source ${++made}`,
  gameType: 1,
  order: 0,
  timeout: 5000,
  ip: '192.0.2.1',
  port: 4000,
  ...fields,
});
