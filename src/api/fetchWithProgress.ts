interface Options {
  method: string;
  headers: Record<string, string>;
  body?: FormData | Blob | string;
  signal?: AbortSignal;
}

function responseOf(xhr: XMLHttpRequest): Response {
  const headers = ['Content-Type', 'Date'].map((name): [string, string] => [
    name,
    xhr.getResponseHeader(name) ?? '',
  ]);
  // A 204 may not have even an empty body.
  return new Response(xhr.responseText || null, { status: xhr.status, headers });
}

/** `fetch` cannot tell how much of a body has gone out. `onProgress` gets a share from 0 to 1. */
export function fetchWithProgress(
  url: URL,
  { method, headers, body, signal }: Options,
  onProgress: (share: number) => void,
): Promise<Response> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const xhr = new XMLHttpRequest();
    xhr.open(method, url);
    for (const [name, value] of Object.entries(headers)) xhr.setRequestHeader(name, value);
    xhr.upload.addEventListener('progress', ({ loaded, total }) => {
      if (total > 0) onProgress(loaded / total);
    });
    xhr.addEventListener('load', () => resolve(responseOf(xhr)));
    xhr.addEventListener('error', () => reject(new TypeError('The upload failed')));
    signal?.addEventListener('abort', () => {
      reject(signal.reason as Error);
      xhr.abort();
    });
    onProgress(0);
    xhr.send(body);
  });
}
