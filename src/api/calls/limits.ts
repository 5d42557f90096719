import type { Values } from '../../../core/values';
import type {
  CopyRequest,
  Coverage,
  DeriveRequest,
  FillRequest,
  SourceOptions,
} from '../../../domain/limits/wire';
import { catalog } from '../../../resources/catalog';
import { download } from '../download';
import { request, type Call } from '../http';
import { fetchAll, fetchPage } from '../wireLists';

const post =
  <Body>(path: string) =>
  (body: Body, call: Call) =>
    request(path, { ...call, method: 'POST', body });

const get =
  <Answer>(path: string) =>
  (query: Values, call: Call) =>
    request(path, { ...call, query }) as Promise<Answer>;

const getLimitChoices = async (name: string, { signal }: Call): Promise<Values[]> =>
  (await fetchPage(catalog.get('limits'), `/limits/${name}-for-select`, {}, signal)).records;

export const existing = {
  getLimitChoices,
  getRates: (_: void, { signal }: Call): Promise<Values[]> =>
    fetchAll(catalog.get('currencies'), {}, { signal }),
  getLimitSources: get<Partial<SourceOptions>>('/limits/filter'),
  getLimitDefaults: (
    { gameType, ...query }: { gameType?: number; currency?: string },
    call: Call,
  ) => request(`/limits/type/${gameType}`, { ...call, query }),
  checkLimits: get<unknown>('/table-limits'),
  copyLimits: post<CopyRequest>('/limits/copy'),
  importLimits: post<FormData>('/limits/import'),
  exportLimits: ({ operator, file }: { operator: number; file: string }) =>
    download(`/limits/export/${operator}`, file),
  /** An existing back end takes one operator a call. */
  removeLimits: post<Values>('/limits/delete-all'),
};

export const bundled = {
  /** Whoever may open a page of limits may read these, but perhaps not the list of currencies. */
  getRates: (_: void, call: Call) => getLimitChoices('currencies', call),
  getCoverage: get<Coverage>('/limits/coverage'),
  deriveLimits: post<DeriveRequest>('/limits/derive'),
  fillLimits: post<FillRequest>('/limits/fill'),
  /** Limits follow `domain/limits`: the shape of their settings and files, and scaled defaults. */
  hasKnownLimits: true,
};
