import { GRANTORS, type Grant, type Grantor } from '../controls';
import { createDesk, type Desk, type Ledgers } from '../providers/ledgers';
import { createCasinos } from './casinos';
import { createChat, type Chat } from './chat';
import { createFloor, createRounds } from './floor';
import {
  createMirror,
  createOutbox,
  type Mirror,
  type Operator,
  type Outbox,
  type Platform,
} from './platform';
import { inTurn, PLAYERS, REGULAR, TROUBLED_LINES } from './players';
import { createWallet, type Wallet } from './wallet';

/** A demo that is left on calms down after an hour, so that it does not fill the disk. */
const LIVELY_SECONDS = 3600;
const LIVELY = { chatEvery: 4, betEvery: 2, rotateEvery: 15 };
const CALM = { chatEvery: 60, betEvery: 40, rotateEvery: 300 };
/** Long enough that a test sees no grant played unless it asks for that. */
const SPIN_EVERY = 120;

/** The game engine, without its HTTP routes. Time passes only through `tick`. */
export function createEngine(platform: Platform, ledgers: Ledgers) {
  const mirror = createMirror(platform);
  const messages = createOutbox(platform, '/chat-messages', 'messages');
  const logs = createOutbox(platform, '/logs', 'logs');
  const outcomes = createOutbox(platform, '/freespin-outcomes', 'outcomes');
  const spins = createSpins(mirror, ledgers, outcomes);
  const desks = Object.fromEntries(GRANTORS.map((name) => [name, createDesk(name, ledgers)]));
  const floor = createFloor(mirror);
  const casinos = createCasinos(mirror);
  const wallet = createWallet(mirror, casinos, logs);
  const rounds = createRounds(floor, wallet);
  const chat = createChat(mirror, floor, messages);
  let age = 0;
  let connected = false;
  let queue: Promise<unknown> = Promise.resolve();

  async function catchUp() {
    const afresh = await mirror.update();
    casinos.meet();
    floor.arrange({ afresh });
    if (!afresh) return;
    for (const table of floor.all()) if (!table.closed) floor.seatDealer(table);
    postBacklog(chat, wallet);
  }

  async function flush() {
    for (const outbox of [messages, logs, outcomes]) await outbox.flush();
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

  /** Staff may have added or changed it since the last look at the feed. */
  const lookUp = async <Found>(find: () => Found) => find() ?? exchange(find);

  function passSecond() {
    const { chatEvery, betEvery, rotateEvery } = ++age <= LIVELY_SECONDS ? LIVELY : CALM;
    casinos.passSecond();
    rounds.advance(betEvery);
    if (age % rotateEvery === 0) floor.rotate(age / rotateEvery);
    if (age % chatEvery === 0) chat.chatter(age / chatEvery);
    if (age % SPIN_EVERY === 0) spins.sitting();
  }

  return {
    mirror,
    floor,
    wallet,
    casinos,
    rounds,
    chat,
    desks: desks as Record<Grantor, Desk>,
    exchange,
    play: (reference: string, count?: number) => exchange(() => spins.play(reference, count)),
    findTable: (tableId: number) => lookUp(() => floor.get(tableId)),
    findOperator: (matches: (operator: Operator) => boolean) =>
      mirror.loaded.then(() => lookUp(() => mirror.all('operators').find(matches))),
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

const STEP_MS = 15 * 60 * 1000;
const STEPS = 96;
const ROUND_MS = 30_000;

/** The last day's play. Its ids come from the clock, so what a restart posts again is stored once. */
function postBacklog(chat: Chat, wallet: Wallet) {
  const last = Math.floor((Date.now() - ROUND_MS) / STEP_MS);
  for (let step = last - STEPS + 1; step <= last; step++) {
    const time = step * STEP_MS;
    chat.chatter(step, { id: `backlog-${step}`, at: new Date(time).toISOString() });

    const player = step % 2 === 0 ? REGULAR : inTurn(PLAYERS, (step - 1) / 2);
    if (!player) continue;
    for (const bet of wallet.bet(player, `${player.tableId}-${step}`, step, new Date(time)))
      wallet.settle(bet, step, new Date(time + ROUND_MS));
  }
  TROUBLED_LINES.forEach(([uid, minutesAgo, message], line) => {
    const player = PLAYERS.find((each) => each.uid === uid);
    const at = new Date(Date.now() - minutesAgo * 60_000).toISOString();
    if (player) chat.speak(player, message, { id: `troubled-${line}`, at });
  });
}

const SPINS_AT_A_SITTING = 5;

/** Tom Horn is never told a player's reference, so nothing can be reported about one. */
function isPlayable({ grantor, state, start, end }: Grant) {
  const now = new Date().toISOString();
  return grantor !== 'tomhorn' && state === 'active' && (start ?? now) <= now && now < end;
}

/** Players use what they were granted, and Pitboss hears of it. */
function createSpins(mirror: Mirror, ledgers: Ledgers, outcomes: Outbox) {
  function play(grant: Grant | undefined, spins = Infinity): boolean {
    if (!grant || !isPlayable(grant)) return false;
    if (mirror.get('operators', grant.operatorId)?.suspended) return false;
    const roundsLeft = Math.max(0, grant.roundsLeft - spins);
    const ending = grant.id % 3 === 0 ? 'finishedNoPrize' : 'finished';
    const state = roundsLeft > 0 ? 'active' : ending;
    ledgers.change(grant, { state, roundsLeft });
    outcomes.add({ reference: grant.reference, state, roundsLeft });
    return true;
  }

  return {
    play: (reference: string, spins?: number) =>
      play(ledgers.withReference(reference).find(isPlayable), spins),
    /** Each of the engine's own players takes a few spins of their oldest grant. */
    sitting() {
      const grants = ledgers.all().filter(isPlayable);
      for (const { uid, operatorId } of PLAYERS) {
        const own = grants.find((each) => each.playerId === uid && each.operatorId === operatorId);
        play(own, SPINS_AT_A_SITTING);
      }
    },
  };
}
