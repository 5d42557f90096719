import { expect, test } from 'vitest';
import { ok, refusedAt } from '../../testing/client';
import { startServer } from '../../testing/startServer';
import { PNG } from '../../uploads/testing/sampleFiles';

const server = await startServer();
const { admin } = server;
const pictureDefault = new File([PNG], 'table.png');

test('starts with the two special keys', async () => {
  expect((await ok(admin.get('/config'))).items.slice(0, 2)).toMatchObject([
    { id: 1, key: 'default_table_settings', isEditable: true },
    { id: 2, key: 'default_poster', isEditable: true },
  ]);
});

test('puts the default picture beside the other keys of the value', async () => {
  const { value } = await ok(
    admin.multipart('/config/1', { value: '{"felt":"green"}', pictureDefault }),
  );
  expect(value).toEqual({ felt: 'green', logo: expect.stringMatching(/^pictures\/.*\.png$/) });
  const served = await fetch(`${server.url}/uploads/${value.logo}`);
  expect(Buffer.from(await served.arrayBuffer())).toEqual(PNG);
});

test.each(['[1]', '"text"', '0', 'false'])('refuses a picture for the value %s', async (value) => {
  for (const path of ['/config/1', '/config/2']) {
    expect(await admin.multipart(path, { value, pictureDefault })).toMatchObject(
      refusedAt('value', 'must be a JSON object to hold the path of the picture'),
    );
  }
});

test.each([0, false, '', '12', [], { a: null }].map((value, index) => [value, `key${index}`]))(
  'keeps the value %j through a change of another field',
  async (value, key) => {
    const { id } = await ok(
      admin.multipart('/config', { key, type: 1, value: JSON.stringify(value) }),
    );
    expect((await ok(admin.multipart(`/config/${id}`, { type: 2 }))).value).toEqual(value);
    const created = await ok(admin.post('/aggr-config', { key, value }));
    const changed = await ok(admin.put(`/aggr-config/${created.id}`, { key: `${key}x` }));
    expect(changed.value).toEqual(value);
  },
);

test('refuses bad JSON, and a number that would lose digits', async () => {
  const create = (value) => admin.multipart('/config', { key: 'bad', type: 1, value });
  expect(await create('{a')).toMatchObject(
    refusedAt('value', 'The Value must be a valid json string'),
  );
  expect(await create('{"id": 9007199254740993}')).toMatchObject(refusedAt('value'));
});

test('neither changes nor removes a config that is not editable', async () => {
  const { id } = await ok(
    admin.multipart('/config', { key: 'fixed', type: 1, value: '1', isEditable: 'false' }),
  );
  const refusal = { status: 409, body: { message: expect.stringContaining('not editable') } };
  expect(await admin.multipart(`/config/${id}`, { isEditable: 'true' })).toMatchObject(refusal);
  expect(await admin.delete(`/config/${id}`)).toMatchObject(refusal);
});
