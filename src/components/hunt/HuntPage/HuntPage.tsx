import { type ReactElement, type ReactNode, use, useEffect, useRef } from 'react';
import { gameIcon } from '../../../catalogue/gameIcon';
import { Button } from '../../ui/Button/Button';
import { Glyph } from '../../ui/Glyph/Glyph';
import { HostContext } from '../../ui/host';
import { Icon } from '../../ui/Icon/Icon';
import { Theme } from '../../ui/Theme/Theme';
import styles from './HuntPage.module.scss';

const PENNANTS = ['#c2185b', '#ffc24b', '#1fa698', '#7a2372'];

export interface HuntPageProps {
  /** The large heading at the top. */
  title: string;
  /** The small line above the title. */
  kicker?: string;
  /** Makes room for two columns on a large screen. */
  isWide?: boolean;
  /** Adds the Retour button. */
  onBack?: () => void;
  /** What stands under the header. */
  children: ReactNode;
}

/** The frame of every screen of the hunt. */
export function HuntPage({
  title,
  kicker = 'Énigme cachée',
  isWide,
  onBack,
  children,
}: HuntPageProps): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);
  const host = use(HostContext);
  // Screens replace each other at one address, so nothing else tells a screen reader.
  useEffect(() => {
    if (host.isAttending()) heading.current?.focus({ preventScroll: true });
    if (host.isOurs()) window.scrollTo(0, 0);
  }, [host]);
  return (
    <Theme name="hunt" lang="fr" className={styles.page}>
      <svg className={styles.bunting} aria-hidden>
        <pattern id="hunt-bunting" width="390" height="60" patternUnits="userSpaceOnUse">
          <path d="M0 2Q195 50 390 2" fill="none" stroke="currentColor" />
          {Array.from({ length: 13 }, (_, at) => {
            const x = 15 + 30 * at;
            const y = 2 + 96 * (x / 390) * (1 - x / 390);
            const place = `translate(${x} ${y}) rotate(${14 - x / 14})`;
            return <path key={at} d="M-10 0h20L0 21z" transform={place} fill={PENNANTS[at % 4]} />;
          })}
        </pattern>
        <rect width="100%" height="100%" fill="url(#hunt-bunting)" />
      </svg>
      <div className={styles.column} data-wide={isWide}>
        <div className={styles.heading}>
          <Icon src={gameIcon('cake-slice')} size={40} className={styles.cake} />
          <p>{kicker}</p>
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
        </div>
        {children}
        {onBack && (
          <Button variant="paper" className={styles.back} onClick={onBack}>
            <Glyph name="back" /> Retour
          </Button>
        )}
      </div>
    </Theme>
  );
}
