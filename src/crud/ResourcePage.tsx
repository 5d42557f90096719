import { use } from 'react';
import { useResourceContext } from 'react-admin';
import type { Entity, Slots } from './entity';
import { entityOf } from './entityOf';
import { EntityScreen } from './EntityScreen';

type SlotLoader = (name: string) => Promise<Slots> | undefined;

const entities = new Map<string, Promise<Entity>>();

/** The generated page of the resource in react-admin's context. */
export default function ResourcePage({ loadSlots }: { loadSlots: SlotLoader }) {
  const name = useResourceContext() ?? '';
  const entity =
    entities.get(name) ?? Promise.resolve(loadSlots(name)).then((slots) => entityOf(name, slots));
  entities.set(name, entity);
  return <EntityScreen key={name} entity={use(entity)} />;
}
