import { readRows, type Job } from './readRows';

self.onmessage = ({ data }: MessageEvent<Job>) =>
  void readRows(data, (reading) => self.postMessage(reading));
