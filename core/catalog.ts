import { WRITE_VERBS, type AccessVerb } from './access';
import { DeclarationError } from './declaration';
import { mistakes } from './declarationMistakes';
import { allFields } from './fields';
import { byMenuOrder, isSubPage, rightOf, verbsOn, type Page } from './pages';
import type { Resource } from './resource';
import { hasSecrets } from './secrets';

const VERB_OF_CALL = {
  read: 'export',
  create: 'create',
  update: 'edit',
  remove: 'remove',
} as const;

const verbsOf = (resource: Resource): AccessVerb[] => [
  ...resource.calls.map((call) => VERB_OF_CALL[call]),
  ...(resource.actions.length > 0 ? ['edit' as const] : []),
  ...(hasSecrets(resource) ? ['reveal' as const] : []),
];

/** Every declared resource, checked against the others. `files` has each file's default export. */
export function createCatalog(files: Record<string, Resource | undefined>, bespoke: Page[] = []) {
  const byName = new Map<string, Resource>();
  for (const [file, resource] of Object.entries(files)) {
    if (!resource?.fields)
      throw new DeclarationError(file, 'export defineResource({…}) as the default');
    if (byName.has(resource.name)) {
      throw new DeclarationError(file, `"${resource.name}" is declared twice`);
    }
    byName.set(resource.name, resource);
  }
  // The console's build has been through this, so browsers need not download it.
  if (import.meta.env.SSR || import.meta.env.DEV) {
    for (const [file, resource] of Object.entries(files)) {
      const [mistake] = resource ? mistakes(resource, byName) : [];
      if (mistake) throw new DeclarationError(file, mistake);
    }
  }

  const resources = [...byName.values()];
  const get = (name: string) => {
    const resource = byName.get(name);
    if (!resource) throw new Error(`There is no resource named "${name}"`);
    return resource;
  };
  const selectsOf = ({ fields, actions, list }: Resource) =>
    allFields([
      ...fields,
      ...actions.flatMap(({ form }) => form.fields),
      ...list.filters.flatMap((filter) => filter.fields),
    ]).flatMap(({ reference, editor }) =>
      // A tree also shows the names of its branches.
      reference && editor === 'tree'
        ? [reference, get(reference).select.groupBy?.reference]
        : reference,
    );
  // Worked out when first needed, as each route asks at a start and a browser may never.
  let selects: Map<Resource, (string | undefined)[]> | undefined;
  const selecting = (name: string) => {
    selects ??= new Map(resources.map((resource) => [resource, selectsOf(resource)]));
    return resources.filter((resource) => selects?.get(resource)?.includes(name));
  };
  const pagesReading = (name: string) => [
    get(name).page,
    ...bespoke.filter(({ reads }) => reads?.includes(name)).map(rightOf),
  ];
  const pages: Page[] = [
    ...resources.flatMap(({ menu, page: path, adminWrites }) => {
      const verbs = resources.filter(({ page }) => page === path).flatMap(verbsOf);
      return menu ? { ...menu, path, verbs, adminWrites } : [];
    }),
    ...bespoke,
  ];
  return {
    resources,
    get,
    /** The menu's pages, in order. */
    pages: pages.sort(byMenuOrder),
    /** Those of them that are not generated from a resource. */
    bespoke,
    /** The pages that may read a resource's whole records. */
    pagesReading,
    /** The pages that may read a resource's names: its own, and those whose selects show it. */
    pagesSelecting: (name: string) => [
      ...pagesReading(name),
      ...selecting(name).map(({ page }) => page),
      ...bespoke.filter(({ selects }) => selects?.includes(name)).map(rightOf),
    ],
  };
}

export type Catalog = ReturnType<typeof createCatalog>;

/** The changes on a page that an approval rule can be about. An operation can do more than a button offers. */
export function ruledVerbs({ resources }: Catalog, page: Page) {
  const offered = isSubPage(page) ? [] : WRITE_VERBS.filter((verb) => verbsOn(page).includes(verb));
  return offered[0] && resources.some((each) => each.page === page.path) ? WRITE_VERBS : offered;
}
