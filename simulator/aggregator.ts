import type { Outage } from './controls';
import { createOnce, createSystem, onCommand, requireSignature } from './http';

export function createAggregator(platformKey: string, version: string, outage?: Outage) {
  const system = createSystem(outage);
  const once = createOnce();
  let paused = false;
  const status = () => ({ version, paused });

  system.app.addHook('preValidation', requireSignature(platformKey));
  system.app.get('/status', status);
  for (const action of ['pause', 'resume']) {
    onCommand(system.app, `/${action}`, {}, ({ id }) =>
      once(id, () => {
        paused = action === 'pause';
        return status();
      }),
    );
  }
  return { ...system, details: () => ({ paused }) };
}
