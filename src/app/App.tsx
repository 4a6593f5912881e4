import { type ReactElement, Suspense, useEffect } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { useLocation } from 'react-router-dom';
import { usePortalText } from '../components/language/catalogue';
import { Shell } from '../components/portal/layout/Shell/Shell';
import { ConfigNotice } from '../components/portal/notices/ConfigNotice/ConfigNotice';
import { Loading } from '../components/portal/notices/Loading/Loading';
import { Unreachable } from '../components/portal/notices/Unreachable/Unreachable';
import { Button } from '../components/ui/Button/Button';
import { Notice } from '../components/ui/Notice/Notice';
import { COMMON_TEXT } from '../components/ui/text';
import { config, type ConfigVerdict } from './config';
import { useLanguage } from './language/useLanguage';
import { ACCOUNT_PATH, isFullScreen } from './paths';
import { AppRoutes } from './routes/AppRoutes';
import { useSession } from './session/session';
import { SessionNews } from './session/SessionNews';
import { useAccountLanguage } from './session/useAccountLanguage';
import { reloadKeepingValues } from './storage';
import { useConfigNotice } from './useConfigNotice';
import { useLocalLinks } from './useLocalLinks';

export function App({ configVerdict }: { configVerdict?: ConfigVerdict }): ReactElement {
  const { user, token, status } = useSession();
  const { pathname } = useLocation();
  const language = useLanguage();
  const t = usePortalText(COMMON_TEXT);
  const configNotice = useConfigNotice(configVerdict);
  useAccountLanguage(language.chosen);
  useLocalLinks();
  useEffect(() => {
    window.scrollTo(0, 0);
  }, [pathname]);

  return (
    <Shell
      path={pathname}
      user={user}
      accountHref={token && ACCOUNT_PATH}
      isUserKnown={status !== 'checking'}
      bare={isFullScreen(pathname)}
      takesGuests={config.guests}
      studio={config.studio}
      hasHunt={config.hunt}
      onLanguageChange={language.choose}
    >
      {configNotice && <ConfigNotice {...configNotice} />}
      {language.failure && (
        <Notice
          tone="error"
          action={
            <Button size="small" variant="paper" onClick={language.failure.dismiss}>
              {t('close')}
            </Button>
          }
        >
          {t('language.failed')}
        </Notice>
      )}
      {!isFullScreen(pathname) && <SessionNews />}
      {/* A page's code fails to load when the server is down, or has been upgraded. */}
      <ErrorBoundary
        resetKeys={[pathname]}
        fallback={<Unreachable onRetry={reloadKeepingValues} />}
      >
        <Suspense fallback={<Loading />}>
          <AppRoutes />
        </Suspense>
      </ErrorBoundary>
    </Shell>
  );
}
