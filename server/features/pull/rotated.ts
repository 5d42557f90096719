import { finding } from './findings';
import type { Adapt, World } from './lists';
import { findMarks } from './marks';

/** A secret that was rotated here may have leaked, so the source's copy of it must not come back. */
export async function keepRotatedSecrets(world: World): Promise<Adapt> {
  const rotated = (await world.recordsOf('operators')).filter((each) => each.secretRotatedAt);
  const ids = rotated.map(({ id }) => Number(id));
  const marks = await findMarks(world, world.context.catalog.get('operators'), 'id', ids);
  const secrets = new Map(rotated.map(({ id, secret }) => [marks.get(id)?.source, secret]));
  return (raw, say, source) => {
    const secret = secrets.get(source);
    if (!secret || secret === raw.secret) return raw;
    say(finding('note', 'The secret was rotated here, and stays as it is here', 'secret'));
    return { ...raw, secret };
  };
}
