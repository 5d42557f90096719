import type { SimulatorState } from '../controls';
import { createSystem, hmac, isSameSecret } from '../http';
import { BASE_PATH } from '../providers/provider';
import type { Mirror, Operator } from './platform';

/** How long a casino's staff take to install a new secret. */
const INSTALL_SECONDS = 120;

/** The engine's check of an operator's call, which is what docs/integrators/game-back-end.md asks of a real one. */
const keyThatSigned = (operator: Operator, body: string, signature: string) =>
  (['secret', 'previousSecret'] as const).find((name) => {
    const secret = operator[name];
    return secret && isSameSecret(signature, hmac(secret, body));
  });

/** The operators' own side. Each keeps its own copy of its secret, and signs its players' bets with it. */
export function createCasinos(mirror: Mirror) {
  const casinos = new Map<number, { secret: string; behindFor: number }>();

  function casinoOf({ id, secret }: Operator) {
    const casino = casinos.get(id) ?? { secret: secret ?? '', behindFor: 0 };
    casinos.set(id, casino);
    return casino;
  }
  const keyOf = (operator: Operator, body: string) =>
    keyThatSigned(operator, body, hmac(casinoOf(operator).secret, body));

  return {
    /** A casino has the secret that it had when the engine first heard of it. */
    meet: () => mirror.all('operators').forEach(casinoOf),
    /** Whether the engine takes the casino's signature on this call. */
    isTrusted: (operator: Operator, body: string) => keyOf(operator, body) !== undefined,
    passSecond() {
      for (const operator of mirror.all('operators')) {
        const casino = casinoOf(operator);
        casino.behindFor = casino.secret === operator.secret ? 0 : casino.behindFor + 1;
        if (casino.behindFor >= INSTALL_SECONDS) casino.secret = operator.secret ?? '';
      }
    },
    state: (): SimulatorState['operators'] =>
      Object.fromEntries(
        mirror
          .all('operators')
          .map((operator) => [
            operator.id,
            { suspended: Boolean(operator.suspended), signsWith: keyOf(operator, '') ?? null },
          ]),
      ),
  };
}

export type Casinos = ReturnType<typeof createCasinos>;

/** The casinos' wallet addresses, for Check wallet. Money moves inside the engine, so they take no call. */
export function createWalletServer() {
  const system = createSystem();
  system.app.all(`${BASE_PATH}/:casino/:call`, (_, reply) => reply.code(405).send());
  return system;
}
