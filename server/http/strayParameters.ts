import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Fault } from '../../core/faults/fault';
import type { JsonSchema } from '../../core/schema';
import { asText, type Values } from '../../core/values';
import { serverFault } from '../faults';
import { Refusal } from '../refusal';

/** Left blank, as by an unset variable in a script, these would count as absent and let it act. */
const SAFEGUARDS = ['dryRun', 'digest'];

function problemIn({ query, routeOptions }: FastifyRequest): Fault | undefined {
  const declared = (routeOptions.schema?.querystring as JsonSchema | undefined)?.properties ?? {};
  for (const [name, value] of Object.entries(query as Values)) {
    if (!Object.hasOwn(declared, name)) {
      return name === 'dryRun'
        ? serverFault('request.noDryRun')
        : serverFault('request.strayParameter', { name: name.slice(0, 60) });
    }
    if (SAFEGUARDS.includes(name) && asText(value).trim() === '')
      return serverFault('request.oneValue', { name });
  }
  return undefined;
}

/**
 * A route that acts takes only the parameters in its `schema.querystring`, so that a dry run which
 * is mistyped, or which the route cannot give, never passes for the real thing.
 */
export function refuseStrayParameters(app: FastifyInstance): void {
  // After the caller's rights are checked, and before the body is read.
  app.addHook('preParsing', async (request) => {
    const onlyReads =
      ['GET', 'HEAD'].includes(request.method) && !request.routeOptions.config.operation;
    const problem = onlyReads || request.is404 ? undefined : problemIn(request);
    if (problem) throw new Refusal(400, problem);
  });
}
