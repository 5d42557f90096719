import { asList, type Values } from '../../core/values';
import type { Body } from '../context';
import { giveWay } from '../pace';
import { fieldError, Refusal } from '../refusal';
import type { InputForm } from './input';

export type PacedForm<Input> = Pick<InputForm<Input>, 'schema'> & {
  check: (body: Body) => Input | Promise<Input>;
};

const AT_A_TIME = 100;

/**
 * The same form, but it checks a long list a part at a time, and names the faults of the first part
 * that has any. None of its rules may compare that list's entries.
 */
export function inParts<Input>(form: InputForm<Input>, name: string): PacedForm<Input> {
  const most = form.schema.properties?.[name]?.maxItems ?? 0;

  function checkPart({ input, encoding }: Body, list: unknown[], from: number) {
    try {
      const part = { ...input, [name]: list.slice(from, from + AT_A_TIME) };
      return form.check({ input: part, encoding }) as Values;
    } catch (error) {
      if (!(error instanceof Refusal) || !error.details.errors) throw error;
      const numbered = new RegExp(`(?<=^${name}\\.)\\d+`);
      const moved = (path: string) =>
        path.replace(numbered, (index) => String(from + Number(index)));
      const errors = Object.entries(error.details.errors);
      throw fieldError(Object.fromEntries(errors.map(([path, fault]) => [moved(path), fault])));
    }
  }

  return {
    schema: form.schema,
    async check(body) {
      const list = body.input[name];
      if (!Array.isArray(list) || list.length <= AT_A_TIME || list.length > most)
        return form.check(body);
      let checked: Values = {};
      const entries: unknown[] = [];
      for (let from = 0; from < list.length; from += AT_A_TIME) {
        await giveWay();
        checked = checkPart(body, list, from);
        entries.push(...asList(checked[name]));
      }
      return { ...checked, [name]: entries } as Input;
    },
  };
}
