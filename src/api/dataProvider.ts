/**
 * The two data providers: one for an existing back end, and one for the bundled server, which
 * overrides and adds. `existingRecords.ts` and `bundledRecords.ts` have their methods for declared
 * resources. All else is a custom method `(input, call)` in the file of its area under `calls/`,
 * listed in `calls/areas.ts`:
 *
 *   export const existing = {
 *     cancelRound: (id: string, call: Call) => post(`/rounds/${id}`, {}, { ...call, command: true }),
 *   };
 *   export const bundled = {
 *     getRound: (id: string, call: Call) => request(`/rounds/${id}`, call) as Promise<Round>,
 *     namesRounds: true,
 *   };
 *
 * A method that overrides another takes and gives the same types. A member that is `true` is a trait:
 * a difference that is no call. Screens ask for either with `useCan`. Every page downloads these
 * files, so they load anything large with `import()`.
 */
import { useDataProvider, type DataProvider, type RaRecord } from 'react-admin';
import type { Catalog } from '../../core/catalog';
import { asText, type Values } from '../../core/values';
import { bundledRecords } from './bundledRecords';
import * as areas from './calls/areas';
import { isBundled } from './currentUser';
import { existingRecords } from './existingRecords';
import { request, type Call } from './http';
import type { RecordInput } from './records';

const TRAITS = {
  /** Every write takes a dry run. */
  previews: true,
  /** Writes take a reason. */
  keepsReasons: true,
  /** The fields and filters that resources mark as `extra`. */
  hasExtras: true,
  /** What it stores has passed the rules that the forms check. */
  checksRecords: true,
  /** Records have versions and a call of their own, so a write that came second can be merged. */
  hasVersions: true,
};

type Records = ReturnType<typeof existingRecords>;

/** react-admin's three writes, and declared actions, in the shape of the custom methods, for `useOperation`. */
const recordWrites = (records: Pick<Records, 'create' | 'update' | 'delete'>) => ({
  async saveRecord({ resource, record, data }: RecordInput, meta: Call) {
    const saving = record
      ? records.update(resource, { id: record.id, data, previousData: record, meta })
      : records.create(resource, { data, meta });
    return (await saving).data;
  },
  removeRecord: async ({ resource, record }: { resource: string; record: RaRecord }, meta: Call) =>
    (await records.delete(resource, { id: record.id, previousData: record, meta })).data,
  /** An action that a resource file declares. `key` is its row's. */
  runAction({ route, key, body }: { route: string; key?: unknown; body?: Values }, call: Call) {
    const [method, path = ''] = route.split(' ');
    const address = path.replace(/:\w+/, encodeURIComponent(asText(key)));
    return request(address, { ...call, method, body });
  },
});

type Area = (typeof areas)[keyof typeof areas];
type Merged<Each> = (Each extends unknown ? (each: Each) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;
type Added = Merged<Area['bundled']> & typeof TRAITS;
type Members = Omit<Merged<Extract<Area, { existing: object }>['existing']>, keyof Added> &
  Added &
  ReturnType<typeof recordWrites>;

/** The name of a custom method or of a trait. */
export type Offer = keyof Members;
export type Method<Input = never, Output = unknown> = (input: Input, call: Call) => Promise<Output>;
export type MethodName = { [Name in Offer]: Members[Name] extends Method ? Name : never }[Offer];
type FunctionOf<M> = Extract<M extends MethodName ? Members[M] : M, Method>;
export type InputOf<M> = Parameters<FunctionOf<M>> extends [] ? void : Parameters<FunctionOf<M>>[0];
export type OutputOf<M> = Awaited<ReturnType<FunctionOf<M>>>;

export type ConsoleDataProvider = Pick<Members, MethodName> &
  Pick<Records, 'getAll' | 'getOptions'> &
  DataProvider;

const membersOf = (side: 'existing' | 'bundled') =>
  Object.fromEntries(
    Object.values<Partial<Record<typeof side, Values>>>(areas).flatMap((area) =>
      Object.entries(area[side] ?? {}),
    ),
  );
const EXISTING = membersOf('existing');
const BUNDLED = { ...EXISTING, ...membersOf('bundled'), ...TRAITS };

/** False for a method or a trait that only the other back end has. */
export const offers = (name: Offer): boolean =>
  isBundled() || name in EXISTING || !(name in BUNDLED);

/** Hands each call to the provider of the back end that the user signed in to. */
export function createDataProvider(catalog: Catalog): ConsoleDataProvider {
  const [theirs, ours] = [existingRecords(catalog), bundledRecords(catalog)];
  const existing = { ...theirs, ...recordWrites(theirs), ...EXISTING };
  const bundled = { ...ours, ...recordWrites(ours), ...BUNDLED };
  return new Proxy({} as ConsoleDataProvider, {
    get: (_, name): unknown => Reflect.get(isBundled() ? bundled : existing, name),
  });
}

/** For a call that no hook covers, such as each of many in a loop. */
export const useProvider = () => useDataProvider<ConsoleDataProvider>();

/** A provider's method by its name, or a function that is made of such methods. */
export function useMethod<M extends MethodName | Method>(method: M) {
  const provider = useProvider();
  const found: unknown = typeof method === 'string' ? provider[method] : method;
  return found as Method<InputOf<M>, OutputOf<M>>;
}
