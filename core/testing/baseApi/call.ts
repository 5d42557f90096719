import { paged, record, type Shape } from './shapes.ts';

/** All that one call may carry. The lists of names are separated by spaces. */
export interface Call {
  query?: string;
  /** The members of its JSON body, or of each row if the body is a list. */
  json?: string;
  /** The parts of its multipart body. */
  parts?: string;
  text?: true;
  /** The member that must hold the fixed api key. */
  key?: 'apiKey' | 'key';
  /** It needs no token. */
  open?: true;
  /** It goes to the game back end, and not under `/api/v1`. */
  game?: true;
  /** Missing where nothing is promised but the status. */
  answer?: Shape;
  /** Its failures have their text in `error`, and not in `message`. */
  failsWithError?: true;
}

/** By method and path, as in `PUT /users/:id`. */
export type Calls = Record<string, Call>;

export const PAGING = 'limit offset orderBy direction';

interface Entity {
  fields: string;
  /** Further fields of a listed row. */
  listed?: string;
  /** Further fields of a write. */
  written?: string;
  filters?: string;
  /** The envelope of a list that has no paging. */
  unpaged?: (row: Shape) => Shape;
  key?: string;
  /** Then an edit is a POST too. */
  multipart?: true;
  removes?: false;
}

/** List, create, edit and remove. */
export function entity(path: string, options: Entity): Calls {
  const { fields, listed = '', written = '', filters = '', unpaged, multipart } = options;
  const row = record(`id ${fields} ${listed}`);
  const write = { [multipart ? 'parts' : 'json']: `id ${fields} ${written}` };
  const one = `${path}/:${options.key ?? 'id'}`;
  return {
    [`GET ${path}`]: unpaged
      ? { query: filters, answer: unpaged(row) }
      : { query: `${filters} ${PAGING}`, answer: paged(row) },
    [`POST ${path}`]: write,
    [`${multipart ? 'POST' : 'PUT'} ${one}`]: write,
    ...(options.removes !== false && { [`DELETE ${one}`]: {} }),
  };
}
