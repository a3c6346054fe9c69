import { expose } from 'comlink';

interface ComlinkMessage {
  type?: string;
  path?: string[];
}

/**
 * Left to itself comlink also lets the other side read and write properties, and shuts down when the other
 * side's proxy is garbage-collected. This admits calls of the object's own methods and nothing else.
 */
export function exposeMethods(port: MessagePort, methods: object): void {
  expose(methods, {
    postMessage: (message) => port.postMessage(message),
    addEventListener(_type, listener: EventListener) {
      port.addEventListener('message', (event: MessageEvent<ComlinkMessage | null>) => {
        if (event.data?.type === 'APPLY' && Object.keys(methods).includes(String(event.data.path)))
          listener(event);
      });
    },
    removeEventListener() {},
    start: () => port.start(),
  });
}
