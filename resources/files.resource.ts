import { Type } from 'typebox';
import { defineResource } from '../core/resource';
import { Id } from '../core/schema';
import { asText } from '../core/values';
import { contentFault } from '../domain/faults';
import { isUploadedByStaff } from '../domain/published/folders';

/** The published files. Each row names a blob in file storage; listing and uploading are bespoke. */
export default defineResource({
  name: 'files',
  calls: ['remove'],
  schema: Type.Object({
    id: Id,
    path: Type.String({ description: 'Under the address of uploads: type/directory/name.' }),
    blob: Type.String({ description: "The content's SHA-256." }),
    size: Type.Integer({ minimum: 0 }),
    date: Type.String({ format: 'date-time' }),
    // A pulled record's picture is served, but is in no folder.
    unlisted: Type.Optional(Type.Boolean()),
  }),
  fields: { path: { unique: true } },
  locked: ({ path }) =>
    !isUploadedByStaff(asText(path)) && contentFault('upload.owned', { name: asText(path) }),
  list: { columns: ['path', 'date'] },
  select: { label: 'path' },
});
