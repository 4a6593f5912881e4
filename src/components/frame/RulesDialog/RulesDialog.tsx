import { lazy, type ReactElement, Suspense } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import type { GameKey } from '../../../protocol/games';
import { useGameText } from '../../language/catalogue';
import { Button } from '../../ui/Button/Button';
import { Dialog } from '../../ui/Dialog/Dialog';
import { Glyph } from '../../ui/Glyph/Glyph';
import { Notice } from '../../ui/Notice/Notice';
import { COMMON_TEXT } from '../../ui/text';
import { PleaseWait } from '../PleaseWait/PleaseWait';
import { useText } from '../text';
import styles from './RulesDialog.module.scss';

const FetchedRules = lazy(() => import('../../manual/FetchedRules'));

export interface RulesDialogProps {
  /** Whose rules to fetch and show. */
  gamekey: GameKey;
  /** Opens at the part that explains it. */
  phase?: string;
  /** Offered when the rules cannot be fetched. A browser only tries again after a reload. */
  onRetry?: () => void;
  /** Called by the cross, or by Escape. */
  onClose: () => void;
}

/** A game's rules, over the game. They are fetched when it first opens. */
export function RulesDialog({ gamekey, phase, onRetry, onClose }: RulesDialogProps): ReactElement {
  const t = useText();
  const common = useGameText(COMMON_TEXT);
  const retry = onRetry && (
    <Button size="small" variant="paper" onClick={onRetry}>
      {t('missed.retry')}
    </Button>
  );
  return (
    <Dialog title={t('rules.title')} variant="screen" onClose={onClose}>
      <Button size="square" className={styles.close} aria-label={common('close')} onClick={onClose}>
        <Glyph name="close" />
      </Button>
      <div className={styles.scroll}>
        <ErrorBoundary
          fallback={
            <Notice tone="error" action={retry}>
              {t('rules.failed')}
            </Notice>
          }
        >
          <Suspense fallback={<PleaseWait gamekey={gamekey} />}>
            <FetchedRules gamekey={gamekey} phase={phase} />
          </Suspense>
        </ErrorBoundary>
      </div>
    </Dialog>
  );
}
