import { request, type RequestOptions } from './http';

export function saveFile(name: string, content: Blob): void {
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(content),
    download: name,
  });
  link.click();
  // The browser reads the address after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Saves what a call answers. A plain link could not carry the bearer token. */
export async function download(path: string, name: string, options?: RequestOptions) {
  saveFile(name, (await request(path, { ...options, reply: 'blob' })) as Blob);
}
