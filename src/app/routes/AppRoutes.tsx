import { type ComponentType, Fragment, lazy, type ReactElement } from 'react';
import { Route, Routes } from 'react-router-dom';
import { GAME_KEYS, type GameKey } from '../../protocol/games';
import { config } from '../config';
import { type GamePageProps, loadGame, PLAYABLE_GAMES } from '../loadGame';
import { LOBBY_PATH, STATISTICS_PATH } from '../paths';
import { CurrentTableRoute } from './CurrentTableRoute';
import { Guard } from './Guard';
import { LogoutRoute } from './LogoutRoute';
import { WhenSiteAnswers } from './WhenSiteAnswers';

const AdminRoute = lazy(() => import('./AdminRoute'));
const ChangePasswordRoute = lazy(() => import('./ChangePasswordRoute'));
const ConsoleRoute = lazy(() => import('./ConsoleRoute'));
const GameRoute = lazy(() => import('./GameRoute'));
const HomeRoute = lazy(() => import('./HomeRoute'));
const HuntPieceRoute = lazy(() => import('./HuntPieceRoute'));
const HuntRoute = lazy(() => import('./HuntRoute'));
const LegalRoute = lazy(() => import('./LegalRoute'));
const LobbyRoute = lazy(() => import('./LobbyRoute'));
const LoginRoute = lazy(() => import('./LoginRoute'));
const MonitorRoute = lazy(() => import('./MonitorRoute'));
const MonitorSetupRoute = lazy(() => import('./MonitorSetupRoute'));
const NotFoundRoute = lazy(() => import('./NotFoundRoute'));
const OutboxRoute = lazy(() => import('./OutboxRoute'));
const PreviousGameRoute = lazy(() => import('./PreviousGameRoute'));
const ProductRoute = lazy(() => import('./ProductRoute'));
const ResetPasswordRoute = lazy(() => import('./ResetPasswordRoute'));
const RewatchRoute = lazy(() => import('./RewatchRoute'));
const SignUpRoute = lazy(() => import('./SignUpRoute'));
const StatisticsRoute = lazy(() => import('./StatisticsRoute'));
const VerifyEmailRoute = lazy(() => import('./VerifyEmailRoute'));

/** Starts loading the game alongside the frame, rather than after it. */
function WithGame({
  gamekey,
  Page,
}: {
  gamekey: GameKey;
  Page: ComponentType<GamePageProps>;
}): ReactElement {
  return <Page game={loadGame(gamekey)} />;
}

export function AppRoutes(): ReactElement {
  return (
    <Routes>
      <Route path="/" element={<HomeRoute />} />
      <Route path="/killing-zeus" element={<ProductRoute product="killingZeus" />} />
      <Route path="/ultra-myth" element={<ProductRoute product="ultraMyth" />} />
      <Route path="/confidentiality" element={<LegalRoute page="privacy" />} />
      <Route path="/legalterms" element={<LegalRoute page="legal" />} />
      <Route path="/legalterms2" element={<HuntPieceRoute piece={2} />} />
      <Route path="/signup" element={<SignUpRoute />} />
      <Route path="/verifyEmail" element={<VerifyEmailRoute />} />
      <Route path="/resetPassword" element={<ResetPasswordRoute />} />
      <Route path="/changePassword" element={<ChangePasswordRoute />} />
      <Route path="/login" element={<LoginRoute />} />
      <Route path="/logout" element={<LogoutRoute />} />
      {config.demo && <Route path="/outbox" element={<OutboxRoute />} />}
      <Route element={<Guard needs="admin" />}>
        <Route path="/admin" element={<AdminRoute />} />
        <Route path="/tuTUlu/enigMES" element={<HuntRoute />} />
        <Route path="/tuTUlu/puzzle" element={<HuntPieceRoute piece={1} />} />
      </Route>
      <Route element={<Guard needs="boardGames" />}>
        <Route element={<WhenSiteAnswers />}>
          <Route path={LOBBY_PATH} element={<LobbyRoute />} />
        </Route>
        <Route
          path={`${LOBBY_PATH}/previous-game/:gamekey/:gameId`}
          element={<PreviousGameRoute />}
        />
        <Route path={STATISTICS_PATH} element={<StatisticsRoute />} />
        {config.demo && <Route path="/simulator" element={<ConsoleRoute />} />}
        <Route path="/monitor" element={<MonitorSetupRoute />} />
        {GAME_KEYS.map((key) => (
          <Route key={key} path={`/${key}`} element={<CurrentTableRoute />} />
        ))}
        {PLAYABLE_GAMES.map((key) => (
          <Fragment key={key}>
            <Route
              path={`/${key}/:gameId`}
              element={<WithGame key={key} gamekey={key} Page={GameRoute} />}
            />
            <Route
              path={`/${key}/:gameId/replay/:view`}
              element={<WithGame key={key} gamekey={key} Page={RewatchRoute} />}
            />
            <Route
              path={`/monitor/${key}/:gameId`}
              element={<WithGame key={key} gamekey={key} Page={MonitorRoute} />}
            />
          </Fragment>
        ))}
      </Route>
      <Route path="*" element={<NotFoundRoute />} />
    </Routes>
  );
}
