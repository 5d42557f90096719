import { PassThrough } from 'node:stream';
import type { FastifyInstance } from 'fastify';
import { rightsOf } from '../../core/access';
import { HEARTBEAT_MS, OWN_RIGHTS, READY, type Hint } from '../../core/hints';
import type { Values } from '../../core/values';
import type { Context, Feature } from '../context';
import { serverFault } from '../faults';
import { accountOf } from '../identity/accounts';
import { authenticate, lastingSessions, type SignedIn } from '../identity/sessions';
import type { Notes } from '../news';
import { giveWay, takingTurns } from '../pace';
import { Refusal, RETRY_SOON } from '../refusal';
import { hintFor, mayHear, topicsOf } from './audience';
import { actorOf } from './guard';

const MOST_FOR_ONE_USER = 1000;
/** A listener who reads none of so much is dropped. */
const MOST_UNREAD_BYTES = 256 * 1024;
/** How often sign-ins are looked at. Rights also lapse with no change, as a single sign-on's roles do. */
const [CHECK_MS, RIGHTS_KEPT_MS] = [HEARTBEAT_MS / 2, 60_000];

interface Listener {
  actor: SignedIn;
  authorization?: string;
  stream: PassThrough;
  /** When its rights were read, and by topic whether they let it hear. */
  readAt: number;
  hears: Map<string, boolean>;
}

const asEvent = (hint: Hint) => `data: ${JSON.stringify(hint)}\n\n`;
const READY_EVENT = `event: ${READY}\ndata: {}\n\n`;

function write({ stream }: Listener, text: string) {
  if (stream.writableLength > MOST_UNREAD_BYTES) stream.destroy();
  else if (stream.writable) stream.write(text);
}

const rightsText = (actor: SignedIn) => JSON.stringify([rightsOf(actor), actor.scope]);

/** Whose rights these notes may have changed. */
function doubted(all: Notes) {
  const about = new Map(all);
  return ({ id }: SignedIn) =>
    about.has('roles') || about.get('users')?.some(({ key }) => !key || key === `${id}`) === true;
}

/** The open streams of this instance. */
function createListeners(context: Context, features: Feature[]) {
  const [all, topics] = [new Set<Listener>(), topicsOf(context, features)];
  const { reader } = context.database;
  const endAll = () => all.forEach(({ stream }) => stream.end());

  async function actorNow({ actor, authorization }: Listener, row?: Values) {
    if (actor.token) return authenticate(context, authorization).catch(() => undefined);
    return row && { ...(await accountOf(context, reader, row)), sessionId: actor.sessionId };
  }

  /** Ends the streams of sign-ins that are over, and reads the rights that may have changed. */
  async function check(listeners: Listener[], isInDoubt: (listener: Listener) => boolean) {
    const ids = listeners.flatMap(({ actor }) => actor.sessionId ?? []);
    const sessions = await lastingSessions(context, [...new Set(ids)]);
    for (const listener of listeners) {
      const row = sessions.get(listener.actor.sessionId ?? '');
      if (row && !row.disabled && !isInDoubt(listener)) continue;
      const [before, actor] = [listener.actor, await actorNow(listener, row)];
      if (!actor || actor.disabled) listener.stream.end();
      else Object.assign(listener, { actor, readAt: performance.now(), hears: new Map() });
      if (rightsText(before) !== rightsText(listener.actor))
        write(listener, asEvent({ resource: OWN_RIGHTS }));
      await giveWay();
    }
  }

  async function tell(news: Notes) {
    const isDoubted = doubted(news);
    await check(
      [...all].filter(({ actor }) => isDoubted(actor)),
      () => true,
    );
    for (const listener of all) {
      const { actor, hears } = listener;
      let text = '';
      for (const [resource, notes] of news) {
        const topic = topics.get(resource);
        if (topic && !hears.has(resource)) hears.set(resource, mayHear(actor, topic));
        if (!topic || !hears.get(resource)) continue;
        const hint = await hintFor({ context, db: reader, actor }, resource, topic, notes);
        if (hint) text += asEvent(hint);
      }
      if (text) write(listener, text);
      await giveWay();
    }
  }

  // In order, so that no hint overtakes the loss of a right. Whoever may have missed one starts anew.
  const inTurn = takingTurns(1);
  const queue = (step: () => Promise<void>) =>
    all.size > 0 &&
    !context.stopping.aborted &&
    context.inBackground(inTurn(0, step).catch(endAll));
  const toAll = (text: string) => all.forEach((listener) => write(listener, text));

  context.news.events
    .on('notes', (news) => queue(() => tell(news)))
    .on('gap', () => queue(() => check([...all], () => true).then(() => toAll(READY_EVENT))))
    .on('deaf', endAll);
  const isOld = ({ readAt }: Listener) => performance.now() - readAt > RIGHTS_KEPT_MS;
  const timer = setInterval(
    () => queue(() => check([...all], isOld).then(() => toAll(':\n\n'))),
    CHECK_MS,
  ).unref();
  context.stopping.addEventListener('abort', () => {
    clearInterval(timer);
    endAll();
  });
  return all;
}

export function addEventsRoute(api: FastifyInstance, context: Context, features: Feature[]): void {
  const listeners = createListeners(context, features);
  const options = {
    config: { access: 'signed-in', keepsAlive: false },
    schema: {
      tags: ['Floor'],
      summary: 'Hear of changes, as server-sent events',
      description:
        'The keys of `floor`, `admin-chat` and `chat-queue` are tables. Changes within 80 ms ' +
        'are one hint, and an endless run is told twice a second. The stream outlasts the ' +
        'access token that opened it, and does not count as activity. An instance that cannot ' +
        'hear the others answers 503.',
    },
    compress: false,
    exposeHeadRoute: false,
  } as const;
  api.get('/events', options, (request, reply) => {
    const actor = actorOf(request);
    if (context.news.isDeaf() || context.stopping.aborted)
      throw new Refusal(503, serverFault('events.unheard'), RETRY_SOON);
    if ([...listeners].filter((each) => each.actor.id === actor.id).length >= MOST_FOR_ONE_USER)
      throw new Refusal(429, serverFault('events.tooMany', { limit: MOST_FOR_ONE_USER }));
    const stream = new PassThrough();
    const { authorization } = request.headers;
    const listener = { actor, authorization, stream, readAt: performance.now(), hears: new Map() };
    listeners.add(listener);
    stream.on('close', () => listeners.delete(listener)).write(READY_EVENT);
    return reply
      .type('text/event-stream; charset=utf-8')
      .headers({ 'cache-control': 'no-store, no-transform', 'x-accel-buffering': 'no' })
      .send(stream);
  });
}
