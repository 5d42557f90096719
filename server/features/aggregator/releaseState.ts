import { asText } from '../../../core/values';
import type { ReleaseState } from '../../../domain/live/wire';
import type { Work } from '../../context';
import { readAll } from '../../store/query';

export async function releaseStateOf(work: Work): Promise<ReleaseState> {
  const [stored = {}] = await readAll(work, 'release-state');
  const time = Math.ceil((Date.parse(asText(stored.releaseEndsAt)) - Date.now()) / 1000);
  return {
    isHalfPaused: stored.isHalfPaused === true,
    inRelease: time > 0 ? { ownerName: asText(stored.releaseOwner), time } : null,
  };
}
