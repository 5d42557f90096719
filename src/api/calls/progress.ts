import type { ProgressReport } from '../../../core/wire';
import { request, type Call } from '../http';

export const bundled = {
  getProgress: (id: string, call: Call) =>
    request(`/progress/${id}`, call) as Promise<ProgressReport>,
};
