import { type ReactElement, type ReactNode, Suspense, use } from 'react';
import { GameLanguageContext, LanguageContext } from '../../language/contexts';

/** For a control that tables share, and that would otherwise speak their language. */
export function InPortalLanguage({ children }: { children: ReactNode }): ReactElement {
  return (
    <GameLanguageContext value={use(LanguageContext)}>
      {/* Its words may have to load, which the page around it does not wait for. */}
      <Suspense>{children}</Suspense>
    </GameLanguageContext>
  );
}
