import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { isObject } from '../../../core/values';
import { hasCapability } from '../../api/capabilities';
import { command } from '../../api/command';
import { withKey } from '../../api/game';
import { inTime } from '../../api/inTime';
import { toast } from '../../ui/toast';
import { toastFailedWrite } from '../../ui/toastFailedWrite';
import { useConfirmPolled } from '../live/useConfirmPolled';
import { flagOf, loadRelease, RELEASE_KEY, type Release } from './release';

type Flag = keyof Release;

const SWITCHES = {
  isHalfPaused: { path: '/half-paused-switch', blindBody: () => undefined },
  inRelease: { path: '/in-release-switch', blindBody: withKey },
};

async function toggle(flag: Flag, wanted: boolean, before: Release): Promise<Release> {
  const { path, blindBody } = SWITCHES[flag];
  const body = hasCapability('live') ? { [flag]: wanted } : blindBody();
  const answer = await command(path, { method: 'POST', body });
  const isHalfPaused = flagOf(isObject(answer) ? answer.isHalfPaused : answer);
  if (flag === 'isHalfPaused' && isHalfPaused !== undefined) return { ...before, isHalfPaused };
  return inTime(loadRelease);
}

/** The calls only toggle, so the state is read first: a stale screen must not undo a colleague. */
export function useReleaseSwitch(flag: Flag) {
  const translate = useTranslate();
  const queryClient = useQueryClient();
  const { askAgain } = useConfirmPolled(RELEASE_KEY);
  const [busy, setBusy] = useState(false);

  async function set(wanted: boolean) {
    setBusy(true);
    try {
      const before = await inTime(loadRelease);
      const already = Boolean(before[flag]) === wanted;
      const after = already ? before : await toggle(flag, wanted, before);
      await queryClient.cancelQueries({ queryKey: RELEASE_KEY });
      queryClient.setQueryData(RELEASE_KEY, after);
      if (already) toast.info(translate('aggregator.already'));
      else if (Boolean(after[flag]) === wanted) toast.success(translate('crud.success'));
      else toast.error(translate('aggregator.notSwitched'));
    } catch (error) {
      toastFailedWrite(error);
      await askAgain();
    }
    setBusy(false);
  }
  return { busy, set: (wanted: boolean) => void set(wanted) };
}
