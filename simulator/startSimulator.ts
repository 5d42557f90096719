import { randomBytes } from 'node:crypto';
import type { Values } from '../core/values';
import { createAggregator } from './aggregator';
import { addControlRoutes, type Systems } from './controlRoutes';
import { PROVIDERS, SYSTEMS, type SystemName } from './controls';
import { followIssuer, mapToGroup } from './demo/people';
import { pointAtProviders } from './demo/providerAddresses';
import { acknowledgeSamples } from './demo/sampleAlarms';
import { makeSampleGrants, type SampleTools } from './demo/sampleGrants';
import { makeSamplePlayers } from './demo/samplePlayers';
import { makeSampleRequests } from './demo/sampleRequests';
import { makeSampleRounds, SAMPLE_ROUNDS } from './demo/sampleRounds';
import { createWalletServer } from './engine/casinos';
import { createEngine } from './engine/engine';
import { createPlatform } from './engine/platform';
import { REGULAR } from './engine/players';
import { engineRoutes } from './engine/routes';
import { createSystem } from './http';
import { createLedgers } from './providers/ledgers';
import { createSoftSwiss } from './providers/softswiss';
import { createTomHorn } from './providers/tomHorn';
import { createWazdan } from './providers/wazdan';
import { createReceiver, pointAtReceiver } from './receiver';
import { startSignOn } from './signOn';
import { createVideoServer } from './video/server';

const TICK_MS = 1000;

const randomKey = () => randomBytes(32).toString('hex');

export interface SimulatorOptions {
  /** Where Pitboss is. It is asked at each call, since Pitboss starts after the simulator. */
  pitbossUrl: () => string;
  /** Where browsers reach it, if that is elsewhere. */
  publicUrl?: () => string;
  platformKey?: string;
  gameKey?: string;
  /** Where the providers keep their ledgers. By default, only in memory. */
  ledgerFile?: string;
  /** By default, free ones. */
  ports?: Partial<Record<SystemName, number>>;
}

/** Starts the servers of all outside systems. The engine stands still until `run` or a tick. */
export async function startSimulator(options: SimulatorOptions) {
  const { pitbossUrl, platformKey = randomKey(), gameKey = randomKey(), ports } = options;
  const videoSecret = randomKey();
  const ledgers = createLedgers(options.ledgerFile);
  const engine = createEngine(createPlatform(pitbossUrl, platformKey), ledgers);
  const { desks, findOperator } = engine;
  const systems: Systems = {
    engine: createSystem(),
    video: createVideoServer(videoSecret, engine.streamsOf),
    'aggregator-1': createAggregator(platformKey, '4.2.0'),
    'aggregator-2': createAggregator(platformKey, '4.1.7'),
    'aggregator-3': createAggregator(platformKey, '3.9.2', 'down'),
    wallet: createWalletServer(),
    receiver: createReceiver(),
    softswiss: createSoftSwiss({ desk: desks.softswiss, findOperator }),
    tomhorn: createTomHorn({ desk: desks.tomhorn, findOperator }),
    wazdan: createWazdan({ desk: desks.wazdan, findOperator }),
  };
  systems.engine.app.register(engineRoutes(engine, { platformKey, gameKey, videoSecret }));
  addControlRoutes(systems.engine.app, engine, systems);
  for (const name of SYSTEMS) await systems[name].listen(ports?.[name]);

  const signOn = await startSignOn({ pitbossUrl: options.publicUrl ?? pitbossUrl });

  let timer: NodeJS.Timeout | undefined;
  let stopped = false;
  async function run() {
    if (systems.engine.outage() !== 'down') await engine.tick();
    if (!stopped) timer = setTimeout(() => void run(), TICK_MS);
  }

  return {
    url: systems.engine.url(),
    hint: `In Logs, try the operator Aurora Casino and the UID ${REGULAR.uid}\nIn the palette (Ctrl+K), try the rounds ${Object.values(SAMPLE_ROUNDS).join(', ')}`,
    /** The settings that connect Pitboss to it. */
    environment: {
      ...signOn.environment,
      PITBOSS_PLATFORM_KEY: platformKey,
      PITBOSS_GAME_KEY: gameKey,
      PITBOSS_GAME_URL: systems.engine.url(),
      PITBOSS_STREAM_URL: `${systems.video.url()}/{stream}/index.m3u8?quality={quality}&jwt={jwt}`,
      PITBOSS_AGGREGATOR_URLS: SYSTEMS.filter((name) => name.startsWith('aggregator'))
        .map((name) => systems[name].url())
        .join(),
      PITBOSS_OUTBOUND_ALLOW: ([...PROVIDERS, 'wallet', 'receiver'] as const)
        .map((name) => systems[name].url())
        .join(),
    },
    /** The changes that connect stored records to it, by resource. */
    refresh: {
      operators: (operator: Values) => pointAtProviders(operator, (name) => systems[name].url()),
      'alarm-channels': (channel: Values) => pointAtReceiver(channel, systems.receiver.url()),
      roles: mapToGroup,
      users: followIssuer(signOn.issuer),
    },
    makeSampleGrants: (api: SampleTools['api']) => makeSampleGrants({ api, play: engine.play }),
    makeSamplePlayers,
    makeSampleRequests,
    makeSampleRounds: (api: SampleTools['api']) => makeSampleRounds(engine, api),
    acknowledgeSamples,
    /** Lets the engine follow the clock. Resolves once it has loaded and posted its backlog. */
    run,
    async stop() {
      stopped = true;
      clearTimeout(timer);
      await Promise.all(SYSTEMS.map((name) => systems[name].app.close()));
      await signOn.stop();
      await engine.idle();
    },
  };
}

export type Simulator = Awaited<ReturnType<typeof startSimulator>>;
