import type { SheetFormat } from '../../../core/files/sheetFormat';
import { asText, isObject } from '../../../core/values';
import type { ListBody, SignOnStart } from '../../../core/wire';
import {
  reviewFileName,
  type ApiToken,
  type ReviewedUser,
  type ReviewFilter,
} from '../../../domain/accessReview';
import { download, post, request, type Call } from '../http';

export const bundled = {
  /** `path` is the record's, and `secret` is as `settings.token`. Each call is audited. */
  async getSecret({ path, secret }: { path: string; secret: string }) {
    const answer = await request(`${path}/secrets/${encodeURIComponent(secret)}`);
    return asText(isObject(answer) && answer.value);
  },
  async getAccessReview(query: ReviewFilter & { limit: number; offset: number }, call: Call) {
    const answer = (await request('/access-review', { ...call, query: { ...query } })) as ListBody;
    return {
      items: answer.items as unknown as ReviewedUser[],
      total: answer.pagination.totalCount,
    };
  },
  exportAccessReview: (query: ReviewFilter & { format: SheetFormat }, call: Call) =>
    download('/access-review/export', `${reviewFileName()}.${query.format}`, {
      ...call,
      query: { ...query },
    }),
  getApiTokens: (_: void, call: Call) =>
    request('/api-tokens', call) as Promise<{ items: ApiToken[] }>,
  createApiToken: (body: Pick<ApiToken, 'name' | 'rights' | 'expiresAt'>, call: Call) =>
    post('/api-tokens', body, call) as Promise<{ id: string; token: string }>,
  endApiToken: (id: string, call: Call) =>
    request(`/api-tokens/${id}`, { ...call, method: 'DELETE' }),
  linkSignOn: (body: object) => post('/sign-on/link', body) as Promise<SignOnStart>,
};
