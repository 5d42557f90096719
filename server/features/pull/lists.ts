import type { Resource } from '../../../core/resource';
import { hasSecrets } from '../../../core/secrets';
import type { Values } from '../../../core/values';
import type { Context, Work } from '../../context';
import type { Finding } from './findings';
import type { Source } from './source/client';
import type { Stage, StagedList } from './stage';

/** The resources that the base API lists, each after those that it refers to. */
export const LISTED = [
  'game-types',
  'currencies',
  'softswiss-currencies',
  'proxies',
  'tables',
  'sources',
  'source-proxies',
  'partners',
  'operators',
  'engine-operators',
  'partners-settings',
  'provider-names',
  'provider-games',
  'aggr-config',
  'config',
  'dealers',
  'limits-templates',
  'limits',
  'users',
];

export const CHAT = 'chat-history';

export const GRANT_LISTS = {
  'wazdan-freespins': 'wazdan',
  'tomhorn-freespins': 'campaign',
  'softswiss-freespins': 'softswiss',
  'altente-freespins': 'altente',
} as const;

export type Say = (finding: Finding) => void;

/** Gives a record as the resource has it, or nothing if it is not to be brought. */
export type Adapt = (raw: Values, say: Say, source: string) => Values | undefined;

/** The data as the pull has left it so far, or in a dry run would have. */
export interface World extends Work {
  recordsOf(name: string): Promise<Values[]>;
}

/** One line of the reconciliation. */
export interface List {
  staged: StagedList;
  /** Whether it was read to its end. */
  isWhole: boolean;
  created: number;
  updated: number;
  removed: number;
  here?: number;
}

export interface RecordList extends List {
  resource: Resource;
  /** For a list without keys: the fields that tell its records apart. */
  sameBy?: string[];
  highest: number;
  adapters: ((world: World) => Adapt | Promise<Adapt>)[];
  /** Whether this read would have had a record that an earlier pull brought. */
  covers(source: string): boolean;
}

export interface Choices {
  dryRun?: boolean;
  prune?: boolean;
  /** Without a slash at its end. */
  cdn?: string;
  languages?: string[];
  /** Lists, and fields as `operators.createdAt` or `*.createdAt`, that are to stay behind. */
  skip?: string[];
}

/** Tells the person how far the pull is. */
export interface Teller {
  progress(step: string, done: number, total?: number): void;
  say(line: string): void;
}

export interface Pull extends Choices {
  context: Context;
  source: Source;
  stage: Stage;
  teller: Teller;
  /** The pause before a failed call or write is first tried again. */
  firstPauseMs: number;
  firstRecords: Partial<Record<string, number>>;
}

export const newList = (staged: StagedList): List => ({
  staged,
  isWhole: true,
  created: 0,
  updated: 0,
  removed: 0,
});

export function recordList(pull: Pull, name: string, more: Partial<RecordList> = {}): RecordList {
  const resource = pull.context.catalog.get(name);
  // A list of users may have their passwords.
  const list = newList(pull.stage.listOf(name, hasSecrets(resource) || resource.adminWrites));
  return { ...list, resource, highest: 0, adapters: [], covers: () => true, ...more };
}
