import type { BulkAnswer, BulkRequest } from '../../../core/bulk';
import { post, type Call } from '../http';

/** `path` is the resource's on the wire. */
export const bundled = {
  editInBulk: ({ path, body }: { path: string; body: BulkRequest }, call: Call) =>
    post(`${path}/bulk`, body, call) as Promise<BulkAnswer>,
  importRecords: ({ path, form }: { path: string; form: FormData }, call: Call) =>
    post(`${path}/import`, form, call) as Promise<BulkAnswer>,
};
