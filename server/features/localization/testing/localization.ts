import { ok } from '../../../testing/client';
import { startServer } from '../../../testing/startServer';

/** A server on empty data, with the calls that these tests keep making. */
export async function startLocalization() {
  const server = await startServer();
  const { admin } = server;
  const terms = async (query?) => (await ok(admin.get('/localization/terms', query))).items;
  return {
    server,
    admin,
    terms,
    keys: async (query?) => (await terms(query)).map(({ key }) => key),
    languages: async () => (await ok(admin.get('/localization/languages'))).items,
    upload: (code, content, query = '') =>
      admin.multipart(`/localization/import/${code}${query}`, {
        file: new File([content], 'texts'),
      }),
    /** The bytes of an answer that need not be JSON. */
    download: async (path) => {
      const headers = { authorization: `Bearer ${admin.token}` };
      const response = await fetch(`${server.url}/api/v1/localization${path}`, { headers });
      return Buffer.from(await response.arrayBuffer());
    },
  };
}
