import { canWrite, Role } from '../../../core/access';
import { RECORD_STEPS, type Step } from '../../../domain/overview';
import type { Work } from '../../context';
import { rowsOf } from '../../store/query';

export async function firstSteps(work: Work): Promise<Step[]> {
  const { actor, context } = work;
  // Those who see only their own rows do not set up the install, and must learn nothing of the rest.
  if (Object.keys(actor.scope).length > 0) return [];
  const steps: Step[] = [];
  for (const name of RECORD_STEPS) {
    const resource = context.catalog.get(name);
    if (!canWrite(actor, resource)) continue;
    // The first user comes with the install.
    const needed = name === 'users' ? 2 : 1;
    const found = await rowsOf(work, resource).select('id').limit(needed).execute();
    steps.push({ name, done: found.length === needed });
  }
  if (actor.type === Role.Admin) {
    steps.push({ name: 'game', done: Boolean(context.settings.gameUrl) });
  }
  return steps;
}
