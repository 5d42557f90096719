import { createContext, use, useMemo, type ComponentType, type ReactNode } from 'react';
import { useTranslate, type RaRecord, type TranslateFunction } from 'react-admin';
import type { Catalog } from '../../core/catalog';
import { faultOf, type Flaw } from '../../core/faults/validation';
import type { Field } from '../../core/fields';
import type { Resource } from '../../core/resource';
import type { Validator } from '../../core/validate';
import { asText, type Values } from '../../core/values';
import { catalog } from '../../resources/catalog';
import { inOwnWords } from '../i18n/language';
import type { InputProps } from './inputs/InputProps';

export interface RecordProps {
  record: RaRecord;
}

export interface FormProps extends Partial<RecordProps> {
  /** What a new record starts as a copy of. */
  original?: RaRecord;
  onClose: () => void;
}

/** Where `src/features/<resource>/slots.tsx` adds to the generated views. */
export interface Slots {
  /** By column. */
  cells?: Partial<Record<string, ComponentType<RecordProps>>>;
  /**
   * By column: its value in an export, where that is not the field's. Null leaves it out. In the
   * column of a field that can be set, it must be a value that an import reads.
   */
  exported?: Partial<
    Record<string, null | ((record: Values, translate: TranslateFunction) => unknown)>
  >;
  /** By column: the further fields that its cell shows or stands for, which an export puts beside it. */
  exportedWith?: Partial<Record<string, readonly string[]>>;
  /** A hook that gives more of `exported`, from what `frame` knows. */
  useExported?: () => Slots['exported'];
  /** The generic tools that the feature has its own of. */
  without?: readonly ('export' | 'import' | 'duplicate')[];
  /** Fields that a duplicate starts without, besides secrets and unique ones. */
  notCopied?: readonly string[];
  /** Fields that a bulk edit does not offer. */
  notInBulk?: readonly string[];
  /** By column, in place of its label. */
  headings?: Partial<Record<string, ComponentType>>;
  /** Wraps the list, to give its cells a context or to stand above it. */
  frame?: ComponentType<{ children: ReactNode }>;
  /** By field path. Wrap each in `lazy`, so that the list does not wait for the form's code. */
  inputs?: Partial<Record<string, ComponentType<InputProps>>>;
  /** A hook. While it gives false, the form cannot be saved. */
  useReady?: () => boolean;
  /** Called once the generated form has saved an edit of `record`. */
  onEdited?: (record: Values, body: Values) => void;
  /** Replaces the generated dialog, for viewers too: see `useFormMode`. Wrap it in `lazy`. */
  form?: ComponentType<FormProps>;
  /** The Create button also names what it makes. */
  namedCreate?: true;
  /** Replaces the generated filter bar. */
  filters?: ComponentType;
  /** While this filter is set, the rows are of the past. They cannot be ticked, and have only these buttons. */
  past?: { filter: string; rowActions: ComponentType<RecordProps> };
  /** Replaces the generated table. It reads its rows with `useRows`. */
  table?: ComponentType;
  /** Buttons before Create, which ask for their own rights. They can read the list's context. */
  actions?: ComponentType;
  /** Buttons above the rows, which act on all that the filters match. */
  onMatches?: ComponentType;
  /** Names a record that has no name of its own, when its removal is confirmed. */
  recordName?: ComponentType<RecordProps>;
  /** Stands under the question of a declared action. */
  actionNote?: ComponentType<RecordProps>;
  /** Buttons between Edit and Remove, which ask for their own rights. */
  rowActions?: ComponentType<RecordProps>;
}

/** All that the generated views know of the resource on screen. */
export interface Entity {
  resource: Resource;
  catalog: Catalog;
  slots: Slots;
  /** Of the resource, or of one of its actions. */
  loadValidator: (action?: string) => Promise<Validator>;
}

export const hasCreateButton = ({ calls, list }: Resource): boolean =>
  calls.includes('create') && list.createButton !== false;

export const EntityContext = createContext<Entity | undefined>(undefined);

export function useEntity(): Entity {
  const entity = use(EntityContext);
  if (!entity) throw new Error('This component belongs inside a resource page');
  return entity;
}

const withMark = ({ select: { mark } }: Resource, record: Values, name: string) =>
  mark && record[mark.name] === true ? `${name} (${inOwnWords(mark.label)})` : name;

/** A record's name on screen, such as "Aurora (Suspended)". */
export function markedName(resource: Resource, record: Values): string {
  const { key, select } = resource;
  return withMark(resource, record, asText(record[select.label.name]) || asText(record[key.name]));
}

/** A record as selects name it. */
export function nameOf(resource: Resource, record: Values): string {
  const { label, hint } = resource.select;
  return [withMark(resource, record, asText(record[label.name])), asText(hint && record[hint.name])]
    .filter(Boolean)
    .join(' · ');
}

/** What `EntityContext` needs. A bespoke page uses it to borrow a resource's form or inputs. */
export function entityOf(name: string, slots: Slots = {}): Entity {
  return {
    catalog,
    slots,
    resource: catalog.get(name),
    async loadValidator(action) {
      const { default: validators } = await import('virtual:validators');
      const compiled = validators[action ? `${name}/${action}` : name];
      if (!compiled) throw new Error(`The build has no validator for ${action ?? name}`);
      return (await compiled()).default;
    },
  };
}

/** The declaration's words, in the user's language where there is a translation. */
export function useLabels() {
  const translate = useTranslate();
  const { resource, catalog } = useEntity();
  return useMemo(() => {
    const own = (key: string, declared: string, values?: Values) =>
      translate(`resources.${resource.name}.${key}`, { ...values, _: declared });
    const field = ({ path, label }: Field) => own(`fields.${path}`, label);
    const phrase = (flaw: Flaw) => inOwnWords(faultOf(flaw, flaw.field && field(flaw.field)));
    const pages = () =>
      catalog.pages.map(({ path, label }) => ({
        value: path,
        label: translate(`pages.${path.slice(1)}`, { _: label }),
      }));
    return { own, field, phrase, pages, noun: own('noun', resource.noun) };
  }, [translate, resource, catalog]);
}
