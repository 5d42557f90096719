import type { Identifier } from 'react-admin';
import { isObject } from '../../../core/values';
import type { KeyGroup } from '../../../core/wire';
import type { AddressCheck, OperatorSummary, Readiness } from '../../../domain/operators';
import { senseless } from '../ApiError';
import { post, request, type Call } from '../http';
import type { RecordInput } from '../records';

const jsonPath = (id: Identifier = '') => `/operators/json/${encodeURIComponent(id)}`;

const partOf = (id: Identifier, part: string) => `/operators/${encodeURIComponent(id)}/${part}`;

export const existing = {
  async getOperatorJson(id: Identifier) {
    const stored = await request(jsonPath(id));
    if (!isObject(stored)) throw senseless();
    return { ...stored, id };
  },
  saveOperatorJson: ({ record, data }: RecordInput, call: Call) =>
    post(jsonPath(record?.id), data, { ...call, version: record?.version }),
};

export const bundled = {
  /** For a tree of operators or tables. An existing back end gives all of its options instead. */
  getKeyGroups: (path: string, call: Call) =>
    request(`${path}/groups`, call) as Promise<KeyGroup[]>,
  getOperatorSummary: (id: Identifier, call: Call) =>
    request(partOf(id, 'summary'), call) as Promise<OperatorSummary>,
  getReadiness: (id: Identifier, call: Call) =>
    request(partOf(id, 'readiness'), call) as Promise<Readiness>,
  checkWallet: (id: Identifier, call: Call) =>
    post(partOf(id, 'check-wallet'), undefined, call) as Promise<{ items: AddressCheck[] }>,
};
