import { Type, type TProperties } from 'typebox';

const REMEMBERED = 1000;

/** The route options of a command with these fields of its own. */
export const command = (fields: TProperties = {}) => ({
  schema: { body: Type.Object({ id: Type.String(), actor: Type.String(), ...fields }) },
});

/** Carries out each command id once. A repeat gets the first outcome, also if that was a refusal. */
export function createOnce() {
  const outcomes = new Map<string, Promise<unknown>>();
  return (id: string, act: () => unknown) => {
    const outcome = outcomes.get(id) ?? Promise.resolve().then(act);
    outcomes.set(id, outcome);
    const [oldest = ''] = outcomes.keys();
    if (outcomes.size > REMEMBERED) outcomes.delete(oldest);
    return outcome;
  };
}
