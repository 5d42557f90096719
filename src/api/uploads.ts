import { getConfig } from './config';

const chosen = new Map<string, File>();

/** A form holds a chosen file as an address, which both previews it and finds it again on Save. */
export function holdFile(file: File): string {
  const address = URL.createObjectURL(file);
  chosen.set(address, file);
  return address;
}

export const heldFile = (value: unknown): File | undefined =>
  typeof value === 'string' ? chosen.get(value) : undefined;

export function releaseFile(value: unknown): void {
  if (typeof value === 'string' && chosen.delete(value)) URL.revokeObjectURL(value);
}

/** Where a stored path can be loaded from. An existing back end may store whole addresses. */
export function uploadUrl(path: string): string {
  if (chosen.has(path) || /^(https?:)?\/\//i.test(path)) return path;
  const segments = path.split('/').filter(Boolean).map(encodeURIComponent);
  return [getConfig().cdnUrl.replace(/\/+$/, ''), ...segments].join('/');
}
