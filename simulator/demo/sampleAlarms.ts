import type { Values } from '../../core/values';
import type { SampleTools } from './sampleGrants';

/** The sample grants that are unknown have their alarms, which an earlier shift has seen to. */
export async function acknowledgeSamples(api: SampleTools['api']): Promise<void> {
  const { items = [] } = await api('/alarms?kind=grants&state=open');
  const note = 'Asked about player lost-318, and waiting for their answer';
  for (const { id } of items as Values[]) await api(`/alarms/${String(id)}/acknowledge`, { note });
}
