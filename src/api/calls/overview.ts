import { isObject, sameValue } from '../../../core/values';
import type { Overview } from '../../../domain/overview';
import { senseless } from '../ApiError';
import { currentUser, doubtRights } from '../currentUser';
import { request, type Call } from '../http';

export const existing = {};

export const bundled = {
  async getOverview(_: void, call: Call): Promise<Overview> {
    const overview = (await request('/overview', call)) as Overview;
    if (!isObject(overview)) throw senseless();
    // A page that was taken away gets no 403 here: its card is just left out.
    const { type, allowedPages } = currentUser.get() ?? {};
    if (!sameValue(overview.rights, { type, allowedPages })) doubtRights();
    return overview;
  },
};
