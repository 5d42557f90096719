import type { Row } from '../rows';
import type { Job, Notes, Reading } from './readRows';

const NO_WORKER = 'The file reader could not be started. Reload the page and try again.';

export function readInWorker(job: Job): Promise<{ rows: Row[]; notes: Notes }> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const rows: Row[] = [];
  return new Promise<{ rows: Row[]; notes: Notes }>((resolve, reject) => {
    worker.onerror = () => reject(new Error(NO_WORKER));
    worker.onmessage = ({ data }: MessageEvent<Reading>) => {
      if ('rows' in data) rows.push(...data.rows);
      else if ('notes' in data) resolve({ rows, notes: data.notes });
      else reject(new Error(data.failure));
    };
    worker.postMessage(job);
  }).finally(() => worker.terminate());
}
