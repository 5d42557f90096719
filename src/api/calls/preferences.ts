import {
  SHARED_FILTERS,
  type Preference,
  type PreferenceChange,
  type SavedFilter,
  type SharedFilters,
} from '../../../core/preferences';
import { post, request, type Call } from '../http';

/** The first screen waits for them, so it must not wait long. */
const READ_TIME_OUT_MS = 8000;

export const bundled = {
  async getPreferences(_: void, call: Call) {
    const reply = await request('/preferences', { ...call, timeoutMs: READ_TIME_OUT_MS });
    return (reply as { items: Preference[] }).items;
  },
  savePreference: (body: PreferenceChange, call: Call) =>
    request('/preferences', { ...call, method: 'PUT', body }) as Promise<Preference>,
  getSharedFilters: (list: string, call: Call) =>
    request(`/${SHARED_FILTERS}`, { ...call, query: { list } }) as Promise<SharedFilters>,
  shareFilter: (body: SavedFilter & { list: string; role: string }, call: Call) =>
    post(`/${SHARED_FILTERS}`, body, call),
  stopSharingFilter: (id: number, call: Call) =>
    request(`/${SHARED_FILTERS}/${id}`, { ...call, method: 'DELETE' }),
};
