import { type ReactElement, Suspense, useEffect } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { useLocation } from 'react-router-dom';
import { Shell } from '../components/portal/layout/Shell/Shell';
import { ConfigNotice } from '../components/portal/notices/ConfigNotice/ConfigNotice';
import { Loading } from '../components/portal/notices/Loading/Loading';
import { Unreachable } from '../components/portal/notices/Unreachable/Unreachable';
import { LanguageContext } from '../components/portal/text/language';
import { config, type ConfigVerdict } from './config';
import { isFullScreen } from './paths';
import { AppRoutes } from './routes/AppRoutes';
import { useSession } from './session/session';
import { SessionNews } from './session/SessionNews';
import { useConfigNotice } from './useConfigNotice';
import { useLanguageChoice } from './useLanguageChoice';
import { useLocalLinks } from './useLocalLinks';

export function App({ configVerdict }: { configVerdict?: ConfigVerdict }): ReactElement {
  const { user, status } = useSession();
  const { pathname } = useLocation();
  const [language, setLanguage] = useLanguageChoice();
  const configNotice = useConfigNotice(configVerdict);
  useLocalLinks();
  useEffect(() => {
    window.scrollTo(0, 0);
  }, [pathname]);

  return (
    <LanguageContext value={language}>
      <Shell
        path={pathname}
        user={user}
        isUserKnown={status !== 'checking'}
        bare={isFullScreen(pathname)}
        hasHunt={config.hunt}
        onLanguageChange={setLanguage}
      >
        {configNotice && <ConfigNotice {...configNotice} />}
        {!isFullScreen(pathname) && <SessionNews />}
        {/* A page's code fails to load when the server is down, or has been upgraded. */}
        <ErrorBoundary
          resetKeys={[pathname]}
          fallback={<Unreachable onRetry={() => location.reload()} />}
        >
          <Suspense fallback={<Loading />}>
            <AppRoutes />
          </Suspense>
        </ErrorBoundary>
      </Shell>
    </LanguageContext>
  );
}
