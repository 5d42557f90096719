import { once } from 'node:events';
import type { FastifyInstance } from 'fastify';
import { BACKGROUND_HEADER } from '../../core/hints';
import { takingTurns } from '../pace';
import { noteRequest, standingBack } from '../standBack';

const AT_ONCE = 2;
/** A slow read, or a slow reader, gives up its place after this long. */
const LONGEST_TURN_MS = 250;

/**
 * One hint makes every open screen read at the same moment. Those reads wait in a line, so that a
 * command never has to pass more than a few of them. Any other request is noted for `standingBack`.
 */
export function orderRequests(app: FastifyInstance): void {
  const [inTurn, standBack] = [takingTurns(AT_ONCE), standingBack()];
  app.addHook('onRequest', ({ headers }, { raw: answer }, goOn) => {
    if (!headers[BACKGROUND_HEADER.toLowerCase()]) {
      answer.on('close', noteRequest());
      return goOn();
    }
    void inTurn(0, async () => {
      await standBack();
      if (answer.destroyed) return;
      const over = once(answer, 'close', { signal: AbortSignal.timeout(LONGEST_TURN_MS) });
      goOn();
      await over.catch(() => {});
    });
  });
}
