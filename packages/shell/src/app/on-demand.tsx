import { lazy, Suspense, type ComponentType } from 'react';

/** A component whose code is fetched when it is first shown. What is around it does not wait for it. */
export function onDemand<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const Loaded = lazy(async () => ({ default: await load() }));
  return (props: Props) => (
    <Suspense>
      <Loaded {...props} />
    </Suspense>
  );
}
