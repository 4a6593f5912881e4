import type { ReactElement, ReactNode } from 'react';
import { GameArt } from '../../../frame/GameArt/GameArt';
import { usePortalText } from '../../../language/catalogue';
import { Button } from '../../../ui/Button/Button';
import { gameTitle } from '../../gameTitle';
import { Banner } from '../../layout/Banner/Banner';
import { LOBBY_TEXT } from '../../text/lobby/text';

export interface CurrentGameProps {
  /** Picks the title and the picture of the row. */
  gamekey: string;
  /** Where Play leads. */
  href: string;
  /** Says, beside the title, that the player is awaited. */
  isMyTurn?: boolean;
  /** A second button, before Play. */
  children?: ReactNode;
}

/** Tells a player that they are at a table. */
export function CurrentGame({ gamekey, href, isMyTurn, children }: CurrentGameProps): ReactElement {
  const t = usePortalText(LOBBY_TEXT);
  const game = gameTitle(gamekey);
  return (
    <Banner
      picture={<GameArt gamekey={gamekey} ratio={1} />}
      title={t('inGame')}
      detail={isMyTurn ? t('mine.myTurn', { game }) : game}
    >
      {children}
      <Button size="small" variant="primary" href={href}>
        {t('play')}
      </Button>
    </Banner>
  );
}
