import { executeServerCommand, setViewport } from '@web/test-runner-commands';

export const PASSWORD = 'correct horse battery';

/** Gives the server the data of an `empty` installation, of the picker's `small` catalogue, or of the `demo`. */
export const startFrom = (data) => executeServerCommand('start-from', data);

export const widenWindow = () => setViewport({ width: 1440, height: 900 });

/** Keeps a picture of the page among the results. */
export const screenshot = (name) => executeServerCommand('screenshot', name.replace(/\W+/g, '-'));

export const realFetch = window.fetch.bind(window);
export const mendNetwork = () => void (window.fetch = realFetch);

/**
 * Puts `answer` in the way of the calls to this path, until `mendNetwork`. It is given the function that makes the
 * real call, and the request's options.
 */
export function intercept(path, answer) {
  window.fetch = (url, init) =>
    url.includes(path) ? answer(() => realFetch(url, init), init) : realFetch(url, init);
}

export const unreachable = () => Promise.reject(new TypeError('Failed to fetch'));

/** Like `intercept`, for the next call with this method only. It resolves to the body that was sent. */
export function interceptNext(method, path, answer) {
  return new Promise((resolve) =>
    intercept(path, (call, init) => {
      if (init.method !== method) return call();
      mendNetwork();
      resolve(init.body);
      return answer(call);
    }),
  );
}

/** The next such call reaches the server, and its answer does not come back. */
export const loseAnswer = (method, path) => interceptNext(method, path, (call) => call().then(unreachable));

/** Holds back the next such call, until the returned function is called. */
export function holdRequest(method, path) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  void interceptNext(method, path, (call) => released.then(call));
  return release;
}
