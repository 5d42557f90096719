import { use } from 'react';
import { useResourceContext } from 'react-admin';
import validators from 'virtual:validators';
import { catalog } from '../../resources/catalog';
import type { Entity, Slots } from './entity';
import { EntityScreen } from './EntityScreen';

type SlotLoader = (name: string) => Promise<Slots> | undefined;

const entities = new Map<string, Promise<Entity>>();

async function loadEntity(name: string, loadSlots: SlotLoader): Promise<Entity> {
  const compiled = validators[name];
  if (!compiled) throw new Error(`The build has no validator for ${name}`);
  return {
    catalog,
    resource: catalog.get(name),
    slots: (await loadSlots(name)) ?? {},
    loadValidator: async () => (await compiled()).default,
  };
}

/** The generated page of the resource in react-admin's context. */
export default function ResourcePage({ loadSlots }: { loadSlots: SlotLoader }) {
  const name = useResourceContext() ?? '';
  const entity = entities.get(name) ?? loadEntity(name, loadSlots);
  entities.set(name, entity);
  return <EntityScreen key={name} entity={use(entity)} />;
}
