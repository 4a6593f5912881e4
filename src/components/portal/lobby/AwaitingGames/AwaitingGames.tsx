import type { ReactElement } from 'react';
import { GameArt } from '../../../frame/GameArt/GameArt';
import { usePortalText } from '../../../language/catalogue';
import { Button } from '../../../ui/Button/Button';
import { gameTitle } from '../../gameTitle';
import { Banner } from '../../layout/Banner/Banner';
import { LOBBY_TEXT } from '../../text/lobby/text';

export interface AwaitingGamesProps {
  /** The games, the most pressing first. Nothing is shown for none. */
  games: { gamekey: string; href: string }[];
}

/** Tells a player that slow games await their move. */
export function AwaitingGames({ games }: AwaitingGamesProps): ReactElement | null {
  const t = usePortalText(LOBBY_TEXT);
  const [first] = games;
  if (!first) return null;
  return (
    <Banner
      picture={<GameArt gamekey={first.gamekey} ratio={1} />}
      title={t('mine.awaiting', { count: games.length })}
      detail={[...new Set(games.map(({ gamekey }) => gameTitle(gamekey)))].join(', ')}
    >
      <Button size="small" variant="primary" href={first.href}>
        {t('play')}
      </Button>
    </Banner>
  );
}
