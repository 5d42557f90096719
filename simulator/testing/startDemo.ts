import { onceAsAdmin } from '../../server/serve';
import { cleanUp } from '../../server/testing/cleanUp';
import { startServer } from '../../server/testing/startServer';
import { startSimulator } from '../startSimulator';

export const post = (url, body, headers = {}) =>
  fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });

export const controlOf =
  (url) =>
  async (name, body = {}) => {
    const answer = await post(`${url}/control/${name}`, body);
    if (!answer.ok) throw new Error(`${name}: ${await answer.text()}`);
    return answer.json();
  };

/** The demo's server and its simulator, whose time passes only through the control calls. */
export async function startDemo(env = {}) {
  let detour: string | undefined;
  const pitbossUrl = () => detour ?? server.url;
  let simulator = await startSimulator({ pitbossUrl });
  cleanUp(() => simulator.stop());
  const { environment, refresh } = simulator;
  const server = await startServer({ demo: true, env: { ...environment, ...env }, refresh });

  const control = controlOf(simulator.url);
  const { systems } = await control('tick');

  return {
    server,
    admin: server.admin,
    environment,
    systems,
    control,
    tick: (seconds) => control('tick', { seconds }),
    /** Sends the engine's calls to a server that drops them, or to Pitboss again. */
    cutOff(isCut) {
      detour = isCut ? systems['aggregator-3'].url : undefined;
    },
    makeSampleGrants: () => onceAsAdmin(server, 'sampled grants', simulator.makeSampleGrants),
    makeSampleRequests: () => onceAsAdmin(server, 'sampled requests', simulator.makeSampleRequests),
    makeSampleRounds: () => onceAsAdmin(server, 'sampled rounds', simulator.makeSampleRounds),
    stopSimulator: () => simulator.stop(),
    /** A new simulator, with the same addresses and keys. */
    async startSimulatorAgain() {
      simulator = await startSimulator({
        pitbossUrl,
        platformKey: environment.PITBOSS_PLATFORM_KEY,
        gameKey: environment.PITBOSS_GAME_KEY,
        ports: Object.fromEntries(
          Object.entries(systems).map(([name, { url }]) => [name, Number(new URL(url).port)]),
        ),
      });
    },
  };
}
