import type { Outage } from './controls';
import { command, createOnce } from './http/commands';
import { requireSignature } from './http/signature';
import { createSystem } from './http/system';

export function createAggregator(platformKey: string, version: string, outage?: Outage) {
  const system = createSystem(outage);
  const once = createOnce();
  let paused = false;
  const status = () => ({ version, paused });

  system.app.addHook('preValidation', requireSignature(platformKey));
  system.app.get('/status', status);
  for (const action of ['pause', 'resume']) {
    system.app.post<{ Body: { id: string } }>(`/${action}`, command(), ({ body }) =>
      once(body.id, () => {
        paused = action === 'pause';
        return status();
      }),
    );
  }
  return { ...system, details: () => ({ paused }) };
}
