import type { Faults } from '../../core/faults/fault';
import { asList, type Values } from '../../core/values';
import type { Body } from '../context';
import { giveWay } from '../pace';
import { fieldError, Refusal } from '../refusal';
import type { InputForm } from './input';

export type PacedForm<Input> = Pick<InputForm<Input>, 'schema'> & {
  check: (body: Body) => Input | Promise<Input>;
};

const AT_A_TIME = 100;
const ENOUGH_FAULTS = 1000;

/** The same form, but it checks a long list a part at a time. No rule may compare that list's entries. */
export function inParts<Input>(form: InputForm<Input>, name: string): PacedForm<Input> {
  const most = form.schema.properties?.[name]?.maxItems ?? 0;
  const numbered = new RegExp(`(?<=^${name}\\.)\\d+`);

  async function checkParts({ input, encoding }: Body, list: unknown[]) {
    const [entries, faults]: [unknown[], Faults] = [[], {}];
    let checked: Values = {};
    for (
      let from = 0;
      from < list.length && Object.keys(faults).length < ENOUGH_FAULTS;
      from += AT_A_TIME
    ) {
      await giveWay();
      try {
        const part = { ...input, [name]: list.slice(from, from + AT_A_TIME) };
        checked = form.check({ input: part, encoding }) as Values;
        entries.push(...asList(checked[name]));
      } catch (error) {
        if (!(error instanceof Refusal) || !error.details.errors) throw error;
        for (const [path, fault] of Object.entries(error.details.errors))
          faults[path.replace(numbered, (index) => String(from + Number(index)))] = fault;
      }
    }
    if (Object.keys(faults).length > 0) throw fieldError(faults);
    return { ...checked, [name]: entries } as Input;
  }

  return {
    schema: form.schema,
    check(body) {
      const list = body.input[name];
      const isLong = Array.isArray(list) && list.length > AT_A_TIME && list.length <= most;
      return isLong ? checkParts(body, list) : form.check(body);
    },
  };
}
