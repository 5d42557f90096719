import { canOpen } from '../../core/access';
import type { Resource } from '../../core/resource';
import type { RouteAccess } from '../auth/guard';
import type { Context, Work } from '../context';

/** A page includes the names that its selects need. */
export const readAccess = ({ catalog }: Context, resource: Resource): RouteAccess => ({
  pages: catalog.pagesSelecting(resource.name),
});

export const writeAccess = (resource: Resource): RouteAccess => ({
  pages: [resource.page],
  adminOnly: resource.adminWrites,
});

/** The fields of a caller who has the resource only for a select; undefined means all. */
export const readableFields = (
  { actor, context }: Work,
  resource: Resource,
): string[] | undefined =>
  context.catalog.pagesReading(resource.name).some((page) => canOpen(actor, page))
    ? undefined
    : resource.select.readable;
