import validators from 'virtual:validators';
import { catalog } from '../../resources/catalog';
import type { Entity, Slots } from './entity';

/** What `EntityContext` needs. A bespoke page uses it to borrow a resource's form or inputs. */
export function entityOf(name: string, slots: Slots = {}): Entity {
  return {
    catalog,
    slots,
    resource: catalog.get(name),
    async loadValidator(action) {
      const compiled = validators[action ? `${name}/${action}` : name];
      if (!compiled) throw new Error(`The build has no validator for ${action ?? name}`);
      return (await compiled()).default;
    },
  };
}
