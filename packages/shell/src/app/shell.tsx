import { paths } from '@varia/core/office/paths.ts';
import { lacking } from '@varia/core/platform/api/permissions.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { ErrorBoundary } from '@varia/ui/frame/error-boundary.tsx';
import { EmptyState } from '@varia/ui/lists/empty-state.tsx';
import { Skeleton } from '@varia/ui/lists/skeleton.tsx';
import { Lock } from 'lucide-react';
import { Suspense, useLayoutEffect } from 'react';
import { matchRoute, Route, Router, useLocation, useRouter } from 'wouter';
import { useKnownPermissions } from '../platform/data/use-may-call.ts';
import { NotFound } from '../platform/lists/not-found.tsx';
import { hashRouting, useAddress } from '../platform/navigation/location.ts';
import { ScreensContext } from '../platform/navigation/screens.ts';
import { Guarded } from './guarded.tsx';
import { Layout } from './layout.tsx';
import { screens } from './routes.ts';

const routes = screens.flatMap((screen) => screen.paths.map((pattern) => ({ screen, pattern })));

function Screens() {
  const { parser } = useRouter();
  const [path] = useLocation();
  const address = useAddress();
  const route = routes.find(({ pattern }) => matchRoute(parser, pattern, path)[0]);

  const permissions = useKnownPermissions();
  const need = permissions && lacking(permissions, route?.screen.needs);
  useLayoutEffect(() => {
    window.scrollTo(0, 0);
    // oxlint-disable-next-line react/exhaustive-effect-dependencies -- every new address is to scroll
  }, [address]);

  return (
    <Layout current={route?.screen}>
      <title>{`${route?.screen.title ?? t('Page not found')} · Varia`}</title>
      <ErrorBoundary resetKey={path}>
        <Guarded>
          <Suspense fallback={<Skeleton rows={8} height={40} />}>
            {/* One Route for all of a screen's paths, so that it stays mounted from one to the next. */}
            {route && (permissions || path === paths.login) && !need && (
              <Route path={route.pattern} component={route.screen.component} />
            )}
            {need && (
              <EmptyState
                icon={Lock}
                title={t('Not permitted')}
                text={t('Your account may not use this screen. An admin can change that under Users.')}
              />
            )}
            {!route && <NotFound />}
          </Suspense>
        </Guarded>
      </ErrorBoundary>
    </Layout>
  );
}

export function Shell() {
  return (
    <Router {...hashRouting}>
      <ScreensContext value={screens}>
        <Screens />
      </ScreensContext>
    </Router>
  );
}
