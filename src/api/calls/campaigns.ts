import type { CampaignSummary, CancelAnswer, CostReport } from '../../../domain/campaigns/wire';
import { post, request, type Call } from '../http';

const pathOf = (id: unknown) => `/campaigns/${encodeURIComponent(String(id))}`;

export const bundled = {
  getCampaignSummary: (id: unknown, call: Call) =>
    request(`${pathOf(id)}/summary`, call) as Promise<CampaignSummary>,
  getCostReport: (query: { month: string; months: number }, call: Call) =>
    request('/campaigns/report', { ...call, query }) as Promise<CostReport>,
  cancelCampaignGrants: (id: number, call: Call) =>
    post(`${pathOf(id)}/cancel-grants`, {}, { ...call, command: true }) as Promise<CancelAnswer>,
};
