/** Stands in for `fetch` in the API client, for a file whose upload is to show its progress. */
export function withProgress(onProgress: (share: number) => void) {
  return (url: string, { method = 'POST', headers, body, signal }: RequestInit) =>
    new Promise<Response>((resolve, reject) => {
      const request = new XMLHttpRequest();
      request.open(method, url);
      new Headers(headers).forEach((value, name) => request.setRequestHeader(name, value));
      request.upload.addEventListener('progress', ({ loaded, total }) => onProgress(total && loaded / total));
      request.addEventListener('loadend', () =>
        request.status === 0
          ? reject(new Error('No answer'))
          : resolve(new Response(request.responseText, { status: request.status })),
      );
      signal?.addEventListener('abort', () => request.abort());
      request.send(body instanceof FormData ? body : null);
    });
}
