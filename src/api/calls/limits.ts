import type { Values } from '../../../core/values';
import type {
  AdjustRequest,
  Comparison,
  CopyRequest,
  Coverage,
  DeriveRequest,
  FillRequest,
  Filtered,
  FoundCells,
  MatchRequest,
  SourceOptions,
} from '../../../domain/limits/wire';
import { catalog } from '../../../resources/catalog';
import { download, post, request, type Call } from '../http';
import { formOf } from '../wireBody';
import { fetchAll, fetchPage } from '../wireLists';

const posting =
  <Body>(path: string) =>
  (body: Body, call: Call) =>
    post(path, body, call);

const getting =
  <Answer>(path: string) =>
  (query: Values, call: Call) =>
    request(path, { ...call, query }) as Promise<Answer>;

export const getLimitChoices = async (name: string, { signal }: Call): Promise<Values[]> =>
  (await fetchPage(catalog.get('limits'), `/limits/${name}-for-select`, {}, signal)).records;

export const existing = {
  getLimitChoices,

  getRates: (_: void, { signal }: Call): Promise<Values[]> =>
    fetchAll(catalog.get('currencies'), {}, { signal }),
  importAggregatorCurrencies: (file: File, call: Call) =>
    post('/softswiss-currencies/import', formOf({ file }), call),
  getLimitSources: getting<Partial<SourceOptions>>('/limits/filter'),
  getLimitDefaults: (
    { gameType, ...query }: { gameType?: number; currency?: string },
    call: Call,
  ) => request(`/limits/type/${gameType}`, { ...call, query }),
  checkLimits: getting<unknown>('/table-limits'),
  copyLimits: posting<CopyRequest>('/limits/copy'),
  importLimits: posting<FormData>('/limits/import'),
  exportLimits: ({
    operator,
    file,
    ...query
  }: {
    operator: number;
    file: string;
    format?: 'xlsx';
  }) => download(`/limits/export/${operator}`, file, { query }),
  /** An existing back end takes one operator a call. */
  removeLimits: posting<Values>('/limits/delete-all'),
};

export const bundled = {
  /** Whoever may open a page of limits may read these, but perhaps not the list of currencies. */
  getRates: (_: void, call: Call) => getLimitChoices('currencies', call),
  /** The specification gives the first list of currencies no import call. */
  importRates: (file: File, call: Call) => post('/currencies/import', formOf({ file }), call),
  getCoverage: getting<Coverage>('/limits/coverage'),
  getGaps: getting<FoundCells>('/limits/coverage/gaps'),
  deriveLimits: posting<DeriveRequest>('/limits/derive'),
  deriveLimitsAgain: posting<Filtered>('/limits/derive-again'),
  adjustLimits: posting<AdjustRequest>('/limits/adjust'),
  compareLimits: getting<Comparison>('/limits/compare'),
  matchLimits: posting<MatchRequest>('/limits/match'),
  fillLimits: posting<FillRequest>('/limits/fill'),
  /** Limits follow `domain/limits`: the shape of their settings and files, and scaled defaults. */
  hasKnownLimits: true,
};
