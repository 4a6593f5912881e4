import { type ComponentType, createElement, Fragment, lazy, type ReactElement, use } from 'react';
import { Route, Routes } from 'react-router-dom';
import { hasLesson, learnPath } from '../../components/lesson/learnPath';
import { rulesPath } from '../../components/manual/rulesPath';
import type { GameKey } from '../../protocol/games';
import { JOIN_PATH } from '../../protocol/invitation';
import { STOP_MAIL_PATH } from '../../protocol/notices';
import { config } from '../config';
import { gamekeys, type GamePageProps, loadGame } from '../games';
import { ACCOUNT_PATH, LOBBY_PATH, SEAT_PATH, STATISTICS_PATH } from '../paths';
import { LogoutRoute } from './accounts/LogoutRoute';
import { Guard } from './gates/Guard';
import { WhenSiteAnswers } from './gates/WhenSiteAnswers';
import { CurrentTableRoute } from './table/CurrentTableRoute';
import { loadTablePage } from './table/preloadTable';

const AccountRoute = lazy(() => import('./accounts/AccountRoute'));
const AdminRoute = lazy(() => import('./admin/AdminRoute'));
const AdminTablesRoute = lazy(() => import('./admin/AdminTablesRoute'));
const ChangePasswordRoute = lazy(() => import('./accounts/ChangePasswordRoute'));
const ConfirmEmailRoute = lazy(() => import('./accounts/ConfirmEmailRoute'));
const ConsoleRoute = lazy(() => import('./admin/ConsoleRoute'));
const HomeRoute = lazy(() => import('./studio/HomeRoute'));
const HuntPieceRoute = lazy(() => import('./hunt/HuntPieceRoute'));
const HuntRoute = lazy(() => import('./hunt/HuntRoute'));
const InvitationRoute = lazy(() => import('./invitations/InvitationRoute'));
const JoinRoute = lazy(() => import('./invitations/JoinRoute'));
const LearnRoute = lazy(() => import('./learn/LearnRoute'));
const LegalRoute = lazy(() => import('./studio/LegalRoute'));
const LobbyRoute = lazy(() => import('./lobby/LobbyRoute'));
const LoginRoute = lazy(() => import('./accounts/LoginRoute'));
const MonitorRoute = lazy(() => import('./table/MonitorRoute'));
const MonitorSetupRoute = lazy(() => import('./lobby/MonitorSetupRoute'));
const NotFoundRoute = lazy(() => import('./studio/NotFoundRoute'));
const OutboxRoute = lazy(() => import('./admin/OutboxRoute'));
const PreviousGameRoute = lazy(() => import('./lobby/PreviousGameRoute'));
const ProductRoute = lazy(() => import('./studio/ProductRoute'));
const ResetPasswordRoute = lazy(() => import('./accounts/ResetPasswordRoute'));
const RewatchRoute = lazy(() => import('./table/RewatchRoute'));
const RulesRoute = lazy(() => import('./studio/RulesRoute'));
const SeatRoute = lazy(() => import('./invitations/SeatRoute'));
const SignUpRoute = lazy(() => import('./accounts/SignUpRoute'));
const StatisticsRoute = lazy(() => import('./lobby/StatisticsRoute'));
const StopMailRoute = lazy(() => import('./accounts/StopMailRoute'));
const VerifyEmailRoute = lazy(() => import('./accounts/VerifyEmailRoute'));

/** Not `lazy`, which suspends even when the code is already there. */
function GameRoute(props: GamePageProps): ReactElement {
  return createElement(use(loadTablePage()), props);
}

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
      {gamekeys.map((key) => (
        <Fragment key={key}>
          <Route path={rulesPath(key)} element={<RulesRoute gamekey={key} />} />
          {hasLesson(key) && (
            <Route path={learnPath(key)} element={<LearnRoute key={key} gamekey={key} />} />
          )}
        </Fragment>
      ))}
      <Route path="/signup" element={<SignUpRoute />} />
      <Route path="/verifyEmail" element={<VerifyEmailRoute />} />
      <Route path="/resetPassword" element={<ResetPasswordRoute />} />
      <Route path="/changePassword" element={<ChangePasswordRoute />} />
      <Route path={STOP_MAIL_PATH} element={<StopMailRoute />} />
      <Route path="/login" element={<LoginRoute />} />
      <Route path="/logout" element={<LogoutRoute />} />
      <Route path={ACCOUNT_PATH} element={<AccountRoute />} />
      <Route path={`${ACCOUNT_PATH}/email`} element={<ConfirmEmailRoute />} />
      <Route path={JOIN_PATH} element={<JoinRoute />} />
      <Route path={`${JOIN_PATH}/:invite`} element={<InvitationRoute />} />
      <Route path={SEAT_PATH} element={<SeatRoute />} />
      {config.demo && <Route path="/outbox" element={<OutboxRoute />} />}
      <Route element={<Guard needs="admin" />}>
        <Route path="/admin" element={<AdminRoute />} />
        <Route path="/admin/tables" element={<AdminTablesRoute />} />
        <Route path="/tuTUlu/enigMES" element={<HuntRoute />} />
        <Route path="/tuTUlu/puzzle" element={<HuntPieceRoute piece={1} />} />
      </Route>
      <Route element={<Guard needs="boardGames" />}>
        <Route element={<WhenSiteAnswers />}>
          <Route path={LOBBY_PATH} element={<LobbyRoute />} />
        </Route>
        <Route path={STATISTICS_PATH} element={<StatisticsRoute />} />
        {config.demo && <Route path="/simulator" element={<ConsoleRoute />} />}
        <Route path="/monitor" element={<MonitorSetupRoute />} />
      </Route>
      <Route element={<Guard needs="table" />}>
        <Route
          path={`${LOBBY_PATH}/previous-game/:gamekey/:gameId`}
          element={<PreviousGameRoute />}
        />
        {gamekeys.map((key) => (
          <Fragment key={key}>
            <Route path={`/${key}`} element={<CurrentTableRoute />} />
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
