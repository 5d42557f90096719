import { useState } from 'react';
import { asList, isObject } from '../../../core/values';
import { RECORD_STEPS, type Step } from '../../../domain/overview';
import { usePreference } from '../../api/preferences';

/** The guide's steps, each with those of the server that it takes. */
const PARTS = {
  records: RECORD_STEPS,
  game: ['game'],
  mail: ['mail'],
  signOn: ['signOn'],
  roles: ['users', 'roles'],
  rule: ['rule'],
  backup: ['backup'],
} as const;

export type StageName = keyof typeof PARTS;

export interface Stage {
  name: StageName;
  parts: Step[];
  state: 'done' | 'skipped' | 'open';
}

export type FirstHour = ReturnType<typeof useFirstHour>;

/** The server says what is done. What is skipped, and whether the guide is away, is each Admin's own. */
export function useFirstHour(steps: Step[]) {
  const [kept, keep] = usePreference('first-hour');
  const choices = isObject(kept) ? kept : {};
  const skipped = asList(choices.skipped);
  /** It was asked for or used on this visit, so it stays although nothing is open. */
  const [isInUse, setInUse] = useState(false);

  const stages = (Object.keys(PARTS) as StageName[]).flatMap((name): Stage[] => {
    const parts = PARTS[name].flatMap((part) => steps.find((step) => step.name === part) ?? []);
    const undone = skipped.includes(name) ? 'skipped' : 'open';
    return parts[0]
      ? [{ name, parts, state: parts.every(({ done }) => done) ? 'done' : undone }]
      : [];
  });
  const isOver = stages.every(({ state }) => state === 'done');
  const hasOpen = stages.some(({ state }) => state === 'open');
  const isShown = !isOver && (isInUse || (hasOpen && choices.isAway !== true));
  const lacks = (name: string) => steps.some((step) => step.name === name && !step.done);

  return {
    stages,
    isOver,
    isShown,
    /** With neither an operator nor a table, the cards would have nothing to say. */
    isAlone: isShown && lacks('operators') && lacks('tables'),
    toggle: () => {
      setInUse(!isShown);
      keep({ skipped, isAway: isShown });
    },
    toggleSkipped: (name: StageName) => {
      const others = skipped.filter((each) => each !== name);
      setInUse(true);
      keep({ skipped: skipped.includes(name) ? others : [...others, name], isAway: false });
    },
  };
}
