import type { Static } from 'typebox';
import type { Said } from './faults/fault';
import type { OptionsByPath } from './fields';
import type { FormDeclaration, NameOf, ObjectSchema } from './form';
import type { Edge } from './moments';
import type { MenuEntry } from './pages';
import type { JsonSchema } from './schema';
import type { Values } from './values';

export type Direction = 'ASC' | 'DESC';
export type Verb = 'create' | 'update' | 'remove';
export type Call = 'read' | Verb;

export interface ColumnDeclaration<Name extends string = string> {
  field: Name;
  /** For a cell slot, when the column is not simply the field. */
  name?: string;
  label?: string;
  /** Shown only while the debug tools are on. */
  debug?: boolean;
}

export type FilterDeclaration<Name extends string = string> =
  /** The field to match; with several text fields, any of them. */
  | (FilterOptions & { field: Name | readonly Name[] })
  /** For a parameter that is no field. The feature's `filters` hook gives its condition. */
  | (FilterOptions & { schema: JsonSchema; reference?: string });

export interface FilterOptions {
  /** The query parameter. */
  name: string;
  label?: string;
  /** Takes several values and matches any. */
  multiple?: boolean;
  /** Makes it the lowest or the highest value of a number or a date, which is included. */
  range?: Edge;
  /** Searches while it is typed in. */
  live?: boolean;
  /** Sits behind the Advanced toggle. */
  advanced?: boolean;
  /** Not a specified parameter, so only the bundled server is asked for it. */
  extra?: boolean;
}

export interface Settings<Name extends string> {
  /** The console's path and the table's name: lower case with hyphens. */
  name: string;
  /** The field that paths and references use. Defaults to `id`. It is unique and fixed, and holds none of `/ \ % ? #`. */
  key?: Name;
  /** One record, in a sentence: "Create source proxy". */
  noun?: string;
  /** Without it the resource has routes and feeds selects, but has no page. */
  menu?: MenuEntry;
  /** The page whose right covers it. Defaults to `/<name>`. */
  page?: string;
  /** The generated calls, and their buttons. Defaults to all. */
  calls?: readonly Call[];
  /** Why a record can be neither changed nor removed, if that is so. */
  locked?: (record: Values) => Said | false | undefined;
  /** No two records share the values of all these fields. A record with a blank among them is free. */
  unique?: readonly Name[];
  /** Fields that should together tell records apart. The form warns before it saves a second alike. */
  alike?: readonly Name[];
  /** Where a record holds the paths of pictures that are no `upload` field, such as `value.poster`. */
  pictures?: (record: Values) => string[];
  wire?: {
    /** Under `/api/v1`. Defaults to `/<name>`. */
    path?: string;
    update?: 'PUT' | 'POST';
    body?: 'json' | 'multipart';
    /** False when the list call takes no paging or sorting. */
    paged?: boolean;
    /** True when the list call answers a bare array. */
    bare?: boolean;
    /** The sections that multipart sends as JSON text, rather than as `name[field]`. */
    asJson?: readonly Name[];
    /** The wire's name for the default sort field, where it has another. */
    sortName?: string;
  };
  list: {
    columns: readonly (Name | ColumnDeclaration<Name>)[];
    filters?: readonly (Name | FilterDeclaration<Name>)[];
    /** Each gets an index. */
    sortable?: readonly Name[];
    /** Defaults to `['id', 'ASC']`. */
    sort?: readonly [Name, Direction];
    /** Defaults to 25. */
    pageSize?: number;
    /** Rows appear under a heading for each value of this field. */
    groupBy?: Name;
    /** Replaces "Confirm remove?". */
    confirmRemove?: string;
    /** A sentence that says what belongs in the list, shown while it is empty. */
    about?: string;
    /** Replace the empty text, and the error of a failed load. */
    texts?: { empty: string; failed: string };
    /** False when records are made elsewhere. */
    createButton?: boolean;
  };
  /** How other resources' selects show this one, and all that they may read of it. */
  select?: {
    label: Name;
    /** Shown after the label. */
    hint?: Name;
    /** What sorts the records into groups. A reference makes the branches of a tree input. */
    groupBy?: Name;
    /** For a resource of currencies: how many decimals an amount may have. */
    digits?: Name;
    /** A boolean whose label follows the name wherever it is true, as in "Aurora (Suspended)". */
    mark?: Name;
    /** A call that answers every option at once, in place of the list call. */
    path?: string;
  };
  /** The list's filters through which the command palette finds records. Each costs one call, and none may be secret. */
  palette?: readonly string[];
  /** Others who may open the page can only read it. */
  adminWrites?: boolean;
  /**
   * The fields that tie a row to a table or an operator, for narrowed users. With a list, a row is
   * theirs if it has entries and all of them are.
   */
  scope?: { table?: Name; operator?: Name };
}

/** Any values. Naming literals keeps `() => ({ status: 'closed' })` from widening to text. */
type AsWritten = Record<string, '' | 0 | NonNullable<unknown> | null | undefined>;

/** A button that runs an operation. It has either `change` or `route`. */
export interface ActionDeclaration<Stored = Values, Input = ObjectSchema> {
  label: string;
  /** Any Material icon. */
  icon?: string;
  /** Says what it does. */
  hint?: string;
  /** Stands above the list, and not in each row. Its `change` goes to every record that the list is filtered to. */
  bulk?: boolean;
  /** The records that it is for. A bulk action passes over others and locked ones, and a row's refuses them. */
  when?: (record: NoInfer<Stored>) => boolean;
  /** What its form asks. */
  input?: Input;
  /** Options for the fields of `input`. */
  fields?: OptionsByPath;
  /** Gives the values to change, read-only ones too. The server makes the operation and its route. */
  change?: (
    record: NoInfer<Stored>,
    input: Input extends ObjectSchema ? Static<Input> : Values,
  ) => NoInfer<{ [Name in keyof Stored]?: Stored[Name] | null }> & AsWritten;
  /** Of an operation that a feature defines, such as `POST /users/:id/end-sign-ins`. */
  route?: `${'POST' | 'PUT' | 'DELETE'} /${string}`;
  /** In place of the preview: a question about `%{name}`, or false where a repeat does no harm. */
  confirm?: string | false;
  /** Replaces "Success". */
  done?: string;
  /** An existing back end has its route too. */
  specified?: boolean;
}

export type ResourceDeclaration<Schema extends ObjectSchema, Inputs> = FormDeclaration<Schema> &
  NoInfer<Settings<NameOf<Schema>>> & {
    /** By name: lower case with hyphens. */
    actions?: { [Name in keyof Inputs]: ActionDeclaration<NoInfer<Static<Schema>>, Inputs[Name]> };
  };

/** A mistake in a resource file. Its message names the file, and is all that its author needs. */
export class DeclarationError extends Error {
  override name = 'DeclarationError';

  constructor(file: string, mistake: string) {
    super(`${file.replace(/^\.\//, '')}: ${mistake}`);
  }
}
