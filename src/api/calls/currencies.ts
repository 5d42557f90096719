import { request, type Call } from '../http';

const upload = (path: string) => (file: File, call: Call) => {
  const body = new FormData();
  body.append('file', file);
  return request(path, { ...call, method: 'POST', body });
};

export const existing = { importAggregatorCurrencies: upload('/softswiss-currencies/import') };

/** The specification gives the first list no import call. */
export const bundled = { importRates: upload('/currencies/import') };
