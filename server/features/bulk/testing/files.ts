/** Sends a file's lines to a resource's import. `query` may start with `?`. */
export const importing = (
  client,
  path: string,
  lines: string | string[],
  fields = {},
  query = '',
) =>
  client.multipart(`${path}/import${query}`, {
    file: new File([[lines].flat().join('\n')], 'file.csv'),
    ...fields,
  });
