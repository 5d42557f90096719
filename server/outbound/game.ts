import { sentences } from '../../core/faults/fault';
import { asText, isObject, type Values } from '../../core/values';
import { serverFault } from '../faults';
import { Refusal } from '../refusal';
import type { Settings } from '../settings';
import { OutboundError } from './exchange';
import { callSigned } from './http';

export type GameCommand =
  | 'open'
  | 'close'
  | 'cancel-round'
  | 'logout-croupier'
  | 'chat'
  | 'altente-freespins'
  | 'altente-cancel'
  | 'tomhorn-campaign'
  | 'tomhorn-assign'
  | 'tomhorn-cancel'
  | 'free-chips';

export const NO_GAME = serverFault('outside.noGame');

/** Refuses at once, before anything is audited as tried. */
export function needGame({ gameUrl }: Settings): string {
  if (gameUrl) return gameUrl;
  throw new Refusal(503, NO_GAME);
}

const ofGame = (error: OutboundError) =>
  error.saidOf(serverFault('outside.game', { host: asText(error.fault.params.who) }));

function ask<Result>(
  settings: Settings,
  path: string,
  body: Values | undefined,
  read: (answer: Values) => Result | undefined,
) {
  return callSigned(settings, { base: needGame(settings), path, body }, read).catch(
    (error: unknown) => {
      if (!(error instanceof OutboundError)) throw error;
      throw new Refusal(502, ofGame(error));
    },
  );
}

/** Returns only once the game back end has said that it did it. */
export async function callCommand(settings: Settings, command: GameCommand, body: Values) {
  const call = { base: needGame(settings), path: `/commands/${command}`, body };
  await callSigned(settings, call, ({ ok }) => (ok === true ? ok : undefined));
}

/** For someone who waits: a failure says whether the command may have been carried out. */
export function explainCommand(error: OutboundError): Refusal {
  if (error.refusal)
    return new Refusal(409, serverFault('outside.gameRefused', { cause: error.refusal }));
  const outcome =
    error.outcome === 'unknown' ? serverFault('outside.maybeDone') : serverFault('outside.notDone');
  return new Refusal(502, sentences([ofGame(error), outcome]));
}

const byTable =
  <Value>(isValue: (value: unknown) => value is Value) =>
  ({ tables }: Values) =>
    isObject(tables) && Object.values(tables).every(isValue)
      ? (tables as Partial<Record<string, Value>>)
      : undefined;

const isText = (value: unknown) => typeof value === 'string';

export const askStatuses = (settings: Settings) =>
  ask(settings, '/game-session/table-statuses/', undefined, (answer) => {
    const tables = byTable(isText)(answer);
    return tables && { tables, rounds: isObject(answer.rounds) ? answer.rounds : undefined };
  });

export const askDealerNames = (settings: Settings) =>
  ask(
    settings,
    '/croupier/admin-dealer-names/',
    { apiKey: settings.gameKey },
    byTable((name) => name === null || isText(name)),
  );

export const askVideoToken = (settings: Settings, tableId: number) =>
  ask(
    settings,
    `/croupier/admin-video-secure/${tableId}`,
    { apiKey: settings.gameKey },
    ({ jwt }) => (isText(jwt) && jwt ? jwt : undefined),
  );
