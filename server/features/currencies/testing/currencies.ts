import { ok } from '../../../testing/client';

export const currency = (code, toEUR, rest = {}) => ({ code, fullName: code, toEUR, ...rest });

export const multiplier = (code, parentCode, parentMultiplier) =>
  currency(code, undefined, { updateType: 2, parentCode, parentMultiplier });

export async function addAll({ admin }, ...records) {
  for (const record of records) await ok(admin.post('/currencies', record));
}

export const listOf = async ({ admin }, path = '/currencies') =>
  (await ok(admin.get(path, { limit: 1000 }))).items;

export const ratesOf = async (server) =>
  Object.fromEntries((await listOf(server)).map(({ code, toEUR }) => [code, toEUR]));

/** Uploads text or bytes as they are, and anything else as JSON with a line for each entry. */
export function upload(client, path, content, headers = {}) {
  const bytes = Array.isArray(content)
    ? `[${content.map((entry) => JSON.stringify(entry)).join(',\n')}]`
    : content;
  return client.multipart(path, { file: new File([bytes], 'list') }, { headers });
}
