import { type ReactElement, use } from 'react';
import { useLocation } from 'react-router-dom';
import { GAMES } from '../../../catalogue/games';
import { usePortalText } from '../../../components/language/catalogue';
import { GameLanguageContext, LanguageContext } from '../../../components/language/contexts';
import { loadManual } from '../../../components/manual/manuals';
import { RulesPage } from '../../../components/manual/RulesPage/RulesPage';
import { MANUAL_TEXT } from '../../../components/manual/text';
import type { GameKey } from '../../../protocol/games';
import { LOBBY_PATH } from '../../paths';
import { usePageTitle } from '../../usePageTitle';

export default function RulesRoute({ gamekey }: { gamekey: GameKey }): ReactElement {
  const manual = use(loadManual(gamekey));
  const t = usePortalText(MANUAL_TEXT);
  usePageTitle(t('pageTitle', { title: GAMES[gamekey].title }));
  const start = useLocation().hash.slice(1) || undefined;
  return (
    <GameLanguageContext value={use(LanguageContext)}>
      <RulesPage
        key={`${gamekey} ${start}`}
        gamekey={gamekey}
        manual={manual}
        start={start}
        playHref={LOBBY_PATH}
      />
    </GameLanguageContext>
  );
}
