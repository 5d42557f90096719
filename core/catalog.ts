import { DeclarationError } from './DeclarationError';
import { findMistake } from './declarationChecks';
import { allFields } from './fields';
import { byMenuOrder, rightOf, type Page } from './pages';
import type { Resource } from './resource';

/** Every declared resource, checked against the others. */
export interface Catalog {
  resources: Resource[];
  /** The menu's pages, in order. */
  pages: Page[];
  /** Those of them that are not generated from a resource. */
  bespoke: Page[];
  get(name: string): Resource;
  /** The pages that may read a resource's whole records. */
  pagesReading(name: string): string[];
  /** The pages that may read a resource's names: its own, and those whose selects show it. */
  pagesSelecting(name: string): string[];
}

/** `files` maps each resource file's path to its default export. */
export function createCatalog(
  files: Record<string, Resource | undefined>,
  bespoke: Page[] = [],
): Catalog {
  const byName = new Map<string, Resource>();
  for (const [file, resource] of Object.entries(files)) {
    if (!resource?.fields)
      throw new DeclarationError(file, 'export defineResource({…}) as the default');
    if (byName.has(resource.name)) {
      throw new DeclarationError(file, `"${resource.name}" is declared twice`);
    }
    byName.set(resource.name, resource);
  }
  for (const [file, resource] of Object.entries(files)) {
    const mistake = resource && findMistake(resource, byName);
    if (mistake) throw new DeclarationError(file, mistake);
  }

  const resources = [...byName.values()];
  const get = (name: string) => {
    const resource = byName.get(name);
    if (!resource) throw new Error(`There is no resource named "${name}"`);
    return resource;
  };
  const selectsOf = (resource: Resource) =>
    allFields(
      [resource, ...resource.actions.map(({ form }) => form)].flatMap(({ fields }) => fields),
    ).flatMap(({ reference, editor }) =>
      // A tree also shows the names of its branches.
      reference && editor === 'tree'
        ? [reference, get(reference).select.groupBy?.reference]
        : reference,
    );
  const pagesReading = (name: string) => [
    get(name).page,
    ...bespoke.filter(({ reads }) => reads?.includes(name)).map(rightOf),
  ];
  const pages: Page[] = [
    ...resources.flatMap(({ menu, page }) => (menu ? { ...menu, path: page } : [])),
    ...bespoke,
  ];
  return {
    resources,
    get,
    pages: pages.sort(byMenuOrder),
    bespoke,
    pagesReading,
    pagesSelecting: (name) => [
      ...pagesReading(name),
      ...resources.filter((resource) => selectsOf(resource).includes(name)).map(({ page }) => page),
      ...bespoke.filter(({ selects }) => selects?.includes(name)).map(rightOf),
    ],
  };
}
