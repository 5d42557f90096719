import { buffer } from 'node:stream/consumers';
import type { Encoding } from '../../core/fields/kind';
import { pick, type Values } from '../../core/values';
import { contentFault } from '../../domain/faults';
import type { Context, Planning, Principal } from '../context';
import { Refusal } from '../refusal';
import type { SubmitOptions } from '../submitOptions';
import { needAccess, type Operation, type Preparing } from './operation';
import { planningOn } from './planning';

async function checkedInput(
  { input: form, query, http = '' }: Operation,
  given: Values,
  encoding: Encoding,
) {
  if (!form) return given;
  const beside = [
    ...(http.match(/(?<=:)\w+/g) ?? []),
    ...Object.keys(query?.schema.properties ?? {}),
  ];
  const input = Object.fromEntries(
    Object.entries(given).filter(([name]) => !beside.includes(name)),
  );
  return { ...(await form.check({ input, encoding })), ...pick(given, beside) };
}

function preparing(read: Planning, { uploads }: SubmitOptions): Preparing {
  const { storage } = read.context;
  return {
    ...read,
    async upload(blob, use) {
      const bytes =
        uploads?.get(blob) ??
        (await storage.read(blob).then((found) => found && buffer(found.stream)));
      if (!bytes) throw new Refusal(404, contentFault('upload.missing'));
      if (use) uploads?.delete(blob);
      return bytes;
    },
    // A blob that no record comes to name harms nothing.
    keep: async (bytes) => (read.dryRun ? undefined : storage.put(bytes)),
  };
}

/** Checks the caller's right and the input, and gives what plans the operation. It prepares only once. */
export async function stage(
  context: Context,
  principal: Principal,
  operation: Operation,
  given: Values,
  options: SubmitOptions,
) {
  const { dryRun = false, encoding = 'json', reason, progress } = options;
  needAccess(principal.actor, operation.access, 'edit');
  const input = await checkedInput(operation, given, encoding);
  const read = {
    ...planningOn(context, context.database.reader, principal, progress),
    dryRun,
    reason,
  };
  let prepared: Promise<unknown> | undefined;
  const prepare = async () => (prepared ??= operation.prepare?.(preparing(read, options), input));
  const planOn = async (reading: Planning) => operation.plan(reading, input, await prepare());
  return { read, input, prepare, planOn };
}
