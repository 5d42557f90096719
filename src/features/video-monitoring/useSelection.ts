import { useState } from 'react';
import { asList, asText, isObject } from '../../../core/values';
import { useCurrentUser } from '../../api/currentUser';
import { stored } from '../../api/stored';

/** By user name. */
const walls = stored('videoWalls', (found) => (isObject(found) ? found : {}));

interface Selection {
  chosen: string[];
  paused: string[];
}

function remembered(username: string): Selection {
  const wall = walls.reload()[username];
  const idsIn = (name: string) => (isObject(wall) ? asList(wall[name]).map(asText) : []);
  return { chosen: idsIn('chosen'), paused: idsIn('paused') };
}

/** Read once and not followed, so that two windows can show different walls. */
export function useSelection() {
  const { username } = useCurrentUser();
  const [selection, setSelection] = useState(() => remembered(username));
  const { chosen, paused } = selection;

  function keep(next: Selection) {
    setSelection(next);
    walls.set({ ...walls.reload(), [username]: next });
  }
  return {
    ...selection,
    choose: (ids: string[]) =>
      keep({ chosen: ids, paused: paused.filter((id) => ids.includes(id)) }),
    setPaused: (id: string, isPaused: boolean) =>
      keep({ chosen, paused: isPaused ? [...paused, id] : paused.filter((each) => each !== id) }),
  };
}
