import { GRANTORS, type Grantor } from '../controls';
import { createDesk, type Desk } from '../providers/desk';
import type { Ledgers } from '../providers/ledgers';
import { postBacklog } from './backlog';
import { createChat } from './chat';
import { createFloor } from './floor';
import { createMirror } from './mirror';
import { createOutbox } from './outbox';
import type { Platform } from './platform';
import type { Operator } from './records';
import { createRounds } from './rounds';
import { createSpins } from './spins';
import { createWallet } from './wallet';

/** A demo that is left on calms down after an hour, so that it does not fill the disk. */
const LIVELY_SECONDS = 3600;
const LIVELY = { chatEvery: 4, betEvery: 2 };
const CALM = { chatEvery: 60, betEvery: 40 };
/** Long enough that a test sees no grant played unless it asks for that. */
const SPIN_EVERY = 120;

/** The game engine, without its HTTP routes. Time passes only through `tick`. */
export function createEngine(platform: Platform, ledgers: Ledgers) {
  const mirror = createMirror(platform);
  const messages = createOutbox(platform, '/chat-messages', 'messages');
  const logs = createOutbox(platform, '/logs', 'logs');
  const outcomes = createOutbox(platform, '/freespin-outcomes', 'outcomes');
  const spins = createSpins(ledgers, outcomes);
  const desks = Object.fromEntries(GRANTORS.map((name) => [name, createDesk(name, ledgers)]));
  const floor = createFloor(mirror);
  const wallet = createWallet(mirror, logs);
  const rounds = createRounds(floor, wallet);
  const chat = createChat(mirror, floor, messages);
  let age = 0;
  let connected = false;
  let queue: Promise<unknown> = Promise.resolve();

  async function catchUp() {
    const afresh = (await mirror.update()) === 'loaded';
    floor.arrange({ afresh });
    if (!afresh) return;
    for (const table of floor.all()) if (!table.closed) floor.seatDealer(table);
    postBacklog(chat, wallet);
  }

  async function flush() {
    await messages.flush();
    await logs.flush();
    await outcomes.flush();
  }

  /** Play goes on while Pitboss is away, and the next exchange makes up for this one. */
  const attempt = async (call: () => Promise<void>) =>
    call().then(
      () => true,
      () => false,
    );

  /** Reads Pitboss's changes, acts, and posts what came of it. Exchanges never overlap. */
  function exchange<Result>(act: () => Result): Promise<Result> {
    const result = queue.then(async () => {
      const caughtUp = await attempt(catchUp);
      const outcome = act();
      connected = caughtUp && (await attempt(flush));
      return outcome;
    });
    queue = result.catch(() => undefined);
    return result;
  }

  function passSecond() {
    const { chatEvery, betEvery } = ++age <= LIVELY_SECONDS ? LIVELY : CALM;
    rounds.advance(betEvery);
    if (age % chatEvery === 0) chat.chatter(age / chatEvery);
    if (age % SPIN_EVERY === 0) spins.sitting();
  }

  return {
    mirror,
    floor,
    wallet,
    rounds,
    chat,
    desks: desks as Record<Grantor, Desk>,
    exchange,
    play: (reference: string, count?: number) => exchange(() => spins.play(reference, count)),
    /** Staff may have changed its keys since the last look at the feed. */
    findOperator: async (matches: (operator: Operator) => boolean) => {
      await mirror.loaded;
      const find = () => mirror.all('operators').find(matches);
      return find() ?? exchange(find);
    },
    idle: () => queue,
    link: () => ({ connected, unsent: messages.size() + logs.size() + outcomes.size() }),
    tick: (seconds = 1) =>
      exchange(() => {
        for (let second = 0; second < seconds; second++) passSecond();
      }),
    /** The names under which a table's video may be asked for. */
    streamsOf: (tableId: number) => [
      `table-${tableId}`,
      ...mirror
        .all('sources')
        .filter(({ tables }) => tables?.includes(tableId))
        .flatMap(({ player }) => Object.values(player?.streams ?? {}).map(String)),
    ],
  };
}

export type Engine = ReturnType<typeof createEngine>;
