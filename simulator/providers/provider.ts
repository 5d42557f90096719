import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Static, TObject } from 'typebox';
import { Check, Errors } from 'typebox/value';
import type { Operator } from '../engine/platform';
import { createSystem, Refusal } from '../http';
import type { Desk } from './ledgers';

/** The games that each provider knows, by name. All are invented. */
export const GAMES = {
  wazdan: ['Amber Reels', 'Frost Bells', 'Nine Lanterns', 'Lucky Plums'],
  tomhorn: ['Copper Canyon', 'Velvet Sevens', 'Orchard Riches', 'Golden Anvil'],
  softswiss: ['Comet Miner', 'Harbour Gold', 'Paper Tigers'],
};

export const slugOf = (name: string) => name.toLowerCase().replaceAll(' ', '-');

export const hasGame = (provider: keyof typeof GAMES, gameId: string) =>
  GAMES[provider].some((name) => slugOf(name) === gameId);

/** Tells the simulator's addresses from those that a user typed. */
export const BASE_PATH = '/simulated';

export interface ProviderParts {
  desk: Desk;
  findOperator: (matches: (operator: Operator) => boolean) => Promise<Operator | undefined>;
}

/** A time without a zone is UTC. */
export const isoOf = (time: string) => new Date(`${time.replace(' ', 'T')}Z`).toISOString();

/** A provider's server. Each has its own way to refuse, and none converts or ignores a field. */
export function createProvider(refuse: (reply: FastifyReply, refusal: Refusal) => FastifyReply) {
  const system = createSystem();
  system.app.setErrorHandler((error, _, reply) => {
    if (!(error instanceof Refusal)) throw error;
    return refuse(reply, error);
  });

  function post<Schema extends TObject>(
    path: string,
    fields: Schema,
    answer: (body: Static<Schema>, request: FastifyRequest, reply: FastifyReply) => unknown,
  ) {
    system.app.post(BASE_PATH + path, async (request, reply) => {
      const { body } = request;
      if (!Check(fields, body)) {
        const [error] = Errors(fields, body);
        throw new Refusal(`body${error?.instancePath} ${error?.message}`, 400);
      }
      const stray = Object.keys(body).find((name) => !(name in fields.properties));
      if (stray) throw new Refusal(`There is no field ${stray}`, 400);
      return answer(body, request, reply);
    });
  }
  return { system, post };
}
