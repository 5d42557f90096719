import type { ComponentType } from 'react';
import type { FormKind } from '../../../domain/grants/columns';
import { OUTCOMES } from '../../../domain/grants/wire';
import type { Values } from '../../../core/values';

/** A column, or a line of the details. `useFactLabel` names it. */
export interface Fact {
  name: string;
  as?: 'time' | 'operator' | 'secret' | 'delivery' | 'code' | 'name' | 'id';
  /** In place of the row's member of that name. */
  value?: (row: Values) => unknown;
  only?: 'bundled' | 'existing';
  /** On a narrow screen it goes under the column of this name. */
  under?: string;
}

export interface Filter {
  /** An existing back end knows no `status`, so there the console applies it. */
  name:
    | 'operatorId'
    | 'playerId'
    | 'playerIds'
    | 'secret'
    | 'status'
    | 'delivery'
    | 'startDate'
    | 'endDate';
  choices?: readonly string[];
  only?: Fact['only'];
}

/** All that differs between the providers' screens. */
export interface Provider {
  kind: FormKind;
  filters: Filter[];
  /** Its button is Check, which needs these filters. An existing back end lists nothing without. */
  checkNeeds?: Filter['name'][];
  columns: Fact[];
  /** What Show adds to the columns. */
  details: Fact[];
  /** The add form's values for a copy, where the row has them under other names. */
  copy?: (row: Values) => Values;
  /** Further members of the add call. `nonce` stays the same when the call is tried again. */
  stamp?: (body: Values, nonce: string) => Values;
  undo: {
    action: 'cancel' | 'delete';
    /** With an existing back end. The bundled server says so itself. */
    isOffered: (row: Values) => boolean;
    /** The columns that its question repeats. */
    names: string[];
  };
  RowAction?: ComponentType<{ row: Values }>;
}

export const OPERATOR: Fact = { name: 'operatorId', as: 'operator' };
export const DELIVERY: Fact = { name: 'delivery', as: 'delivery', only: 'bundled' };

export const STATE: Fact = { name: 'state', only: 'bundled' };

export const under = (above: string, fact: Fact): Fact => ({ ...fact, under: above });
export const time = (name: string): Fact => ({ name, as: 'time' });
export const plain = (...names: string[]): Fact[] => names.map((name) => ({ name }));

/** The Status filter for each back end. Without `states` of its own, an existing one has none. */
export const statusFilters = (
  undelivered: readonly string[],
  states?: readonly string[],
): Filter[] => [
  { name: 'status', choices: [...(states ?? OUTCOMES), ...undelivered], only: 'bundled' },
  ...(states ? [{ name: 'status', choices: states, only: 'existing' } as const] : []),
];

export const forBackEnd = <Item extends Pick<Fact, 'only'>>(items: Item[], bundled: boolean) =>
  items.filter(({ only }) => !only || (only === 'bundled') === bundled);
