import type { ComponentType } from 'react';
import type { FormKind } from '../../../core/grants/columns';
import type { Values } from '../../../core/values';

/** A column, or a line of the details. Its label is `freeSpins.fields.<name>`. */
export interface Fact {
  name: string;
  as?: 'time' | 'operator' | 'secret' | 'delivery' | 'code' | 'name' | 'id';
  /** In place of the row's member of that name. */
  value?: (row: Values) => unknown;
  only?: 'bundled' | 'existing';
}

export interface Filter {
  /** An existing back end knows no `status`, so there the console applies it. */
  name: 'operatorId' | 'playerId' | 'playerIds' | 'secret' | 'status' | 'delivery';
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
    isOffered: (row: Values) => boolean;
    body: (row: Values, bundled: boolean) => Values;
    /** The columns that its question repeats. */
    names: string[];
  };
  RowAction?: ComponentType<{ row: Values }>;
}

export const OPERATOR: Fact = { name: 'operatorId', as: 'operator' };
export const DELIVERY: Fact = { name: 'delivery', as: 'delivery', only: 'bundled' };

export const time = (name: string): Fact => ({ name, as: 'time' });
export const plain = (...names: string[]): Fact[] => names.map((name) => ({ name }));

export const forBackEnd = <Item extends Pick<Fact, 'only'>>(items: Item[], bundled: boolean) =>
  items.filter(({ only }) => !only || (only === 'bundled') === bundled);
