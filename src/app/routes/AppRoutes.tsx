import { lazy, type ReactElement } from 'react';
import { Navigate, Route, Routes } from 'react-router-dom';
import { GAME_KEYS, type GameKey } from '../../protocol/games';
import { loadGame, PLAYABLE_GAMES } from '../loadGame';
import { LOBBY_PATH } from '../paths';
import { CurrentTableRoute } from './CurrentTableRoute';
import { Guard } from './Guard';
import { LogoutRoute } from './LogoutRoute';

const GameRoute = lazy(() => import('./GameRoute'));
const LobbyRoute = lazy(() => import('./LobbyRoute'));
const LoginRoute = lazy(() => import('./LoginRoute'));

/** Starts loading the game alongside the frame, rather than after it. */
function Game({ gamekey }: { gamekey: GameKey }): ReactElement {
  return <GameRoute game={loadGame(gamekey)} />;
}

export function AppRoutes(): ReactElement {
  return (
    <Routes>
      <Route path="/" element={<Navigate replace to={LOBBY_PATH} />} />
      <Route path="/login" element={<LoginRoute />} />
      <Route path="/logout" element={<LogoutRoute />} />
      <Route element={<Guard needs="boardGames" />}>
        <Route path={LOBBY_PATH} element={<LobbyRoute />} />
        {GAME_KEYS.map((key) => (
          <Route key={key} path={`/${key}`} element={<CurrentTableRoute />} />
        ))}
        {PLAYABLE_GAMES.map((key) => (
          <Route key={key} path={`/${key}/:gameId`} element={<Game key={key} gamekey={key} />} />
        ))}
      </Route>
    </Routes>
  );
}
