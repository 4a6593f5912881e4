// The library's public names. Each is a promise: add to them, and never rename one.

// Pieces that every screen shares
export { Theme } from './guest/Theme';
export type { ThemeName } from './ui/Theme/Theme';
export { AssetsBase } from './ui/AssetCard/AssetCard';
export { AssetCard, type AssetCardProps } from './ui/AssetCard/AssetCard';
export { Button, type ButtonProps } from './ui/Button/Button';
export { ButtonRow } from './ui/ButtonRow/ButtonRow';
export { Card, type CardProps } from './ui/Card/Card';
export { Carousel, type CarouselProps } from './ui/Carousel/Carousel';
export { Choice, type ChoiceProps } from './ui/Choice/Choice';
export { Confirmation, type ConfirmationProps } from './ui/Confirmation/Confirmation';
export { Dialog, type DialogProps } from './ui/Dialog/Dialog';
export { Enlargeable, type EnlargeableProps } from './ui/Enlargeable/Enlargeable';
export { Field, type FieldProps } from './ui/Field/Field';
export { Glyph, type GlyphProps } from './ui/Glyph/Glyph';
export { Icon, type IconProps } from './ui/Icon/Icon';
export { Notice, type NoticeProps } from './ui/Notice/Notice';
export { PlayerMark, type PlayerMarkProps } from './ui/PlayerMark/PlayerMark';
export { Podium, type PodiumProps } from './ui/Podium/Podium';
export { Scene, type SceneProps } from './ui/Scene/Scene';
export { Segmented, type SegmentedProps } from './ui/Segmented/Segmented';
export { Selectable, type SelectableProps } from './ui/Selectable/Selectable';
export { Stepper, type StepperProps } from './ui/Stepper/Stepper';
export { Tabs, type TabsProps } from './ui/Tabs/Tabs';
export type { ThemeProps } from './ui/Theme/Theme';
export { Token, type TokenProps } from './ui/Token/Token';

// Languages
export { loadLanguage } from './language/catalogue';
export { GameLanguageContext, type Language, LanguageContext } from './language/contexts';
export { LanguageSwitch, type LanguageSwitchProps } from './ui/LanguageSwitch/LanguageSwitch';
export { useTranslatedState } from './frame/translated';

// The frame of a live game
export {
  CatchUp,
  GameScreen,
  GuidedGame,
  MonitorScreen,
  Rules,
  RulesPage,
  Timeline,
} from './guest/screens';
export type {
  ConsultTab,
  Game,
  MotionProps,
  PanelProps,
  QuestionProps,
  OrderProps,
  SoundName,
  TableProps,
  ViewProps,
} from './frame/game';
export { BOARD_TAB } from './frame/game';
export type { Chat } from './frame/chat';
export { type DraftStore, useDraft } from './frame/draft';
export type { PanelLayoutProps } from './frame/Panel/Panel';
export { AlertSettings, type AlertSettingsProps } from './frame/AlertSettings/AlertSettings';
export { Bill, type BillProps } from './frame/Bill/Bill';
export type { CatchUpProps } from './frame/CatchUp/CatchUp';
export { CatchUpOffer, type CatchUpOfferProps } from './frame/CatchUpOffer/CatchUpOffer';
export { NextGame, type NextGameProps } from './frame/NextGame/NextGame';
export { Presence, type PresenceProps } from './frame/Presence/Presence';
export { TimeLeft, type TimeLeftProps } from './frame/TimeLeft/TimeLeft';
export { UndoButton, type UndoButtonProps } from './frame/UndoButton/UndoButton';
export { ChooseButton, type ChooseButtonProps } from './frame/ChooseButton/ChooseButton';
export type { GameScreenProps } from './frame/GameScreen/GameScreen';
export { Intro, type IntroProps } from './frame/Intro/Intro';
export { Journal, type JournalProps } from './frame/Journal/Journal';
export type { MonitorScreenProps } from './frame/MonitorScreen/MonitorScreen';
export { Panel } from './frame/Panel/Panel';
export { PlayedMove, type PlayedMoveProps } from './frame/PlayedMove/PlayedMove';
export { Results, type ResultsProps } from './results/Results/Results';
export { loadResults } from './frame/GameScreen/FetchedResults';
export { Section, type SectionProps } from './frame/Section/Section';
export { SoundSwitch, type SoundSwitchProps } from './frame/SoundSwitch/SoundSwitch';
export { TableMenu, type TableMenuProps } from './frame/TableMenu/TableMenu';
export type { TimelineProps } from './frame/Timeline/Timeline';

// A table's options
export { CopyButton, type CopyButtonProps } from './room/CopyButton/CopyButton';
export {
  InvitationCard,
  type InvitationCardProps,
  type Sharing,
} from './room/InvitationCard/InvitationCard';
export { SeatList, type SeatListProps } from './room/SeatList/SeatList';
export { TableChat, type TableChatProps } from './room/TableChat/TableChat';
export { TableSettings, type TableSettingsProps } from './room/TableSettings/TableSettings';
export {
  WaitingRoom,
  type WaitingRoomProps,
  type RoomControls,
} from './room/WaitingRoom/WaitingRoom';
export { OptionsForm, type OptionsFormProps } from './options/OptionsForm/OptionsForm';
export { OptionsSummary, type OptionsSummaryProps } from './options/OptionsSummary/OptionsSummary';

// The portal
export {
  AccessAwaited,
  type AccessAwaitedProps,
} from './portal/accounts/AccessAwaited/AccessAwaited';
export {
  type AccountEvent,
  AccountNews,
  type AccountNewsProps,
} from './portal/accounts/AccountNews/AccountNews';
export { AdminsOnly } from './portal/admin/AdminsOnly/AdminsOnly';
export {
  ChangePasswordForm,
  type ChangePasswordFormProps,
} from './portal/accounts/ChangePasswordForm/ChangePasswordForm';
export { CallError, type CallErrorProps } from './portal/accounts/CallError/CallError';
export { TempoForm, type TempoFormProps } from './options/TempoForm/TempoForm';
export { TempoSummary, type TempoSummaryProps } from './options/TempoSummary/TempoSummary';
export { AwaitingGames, type AwaitingGamesProps } from './portal/lobby/AwaitingGames/AwaitingGames';
export { MyGames, type MyGamesProps } from './portal/lobby/MyGames/MyGames';
export { CodeForm, type CodeFormProps } from './portal/lobby/CodeForm/CodeForm';
export {
  CorporationChart,
  type CorporationChartProps,
} from './portal/statistics/CorporationChart/CorporationChart';
export { CurrentGame, type CurrentGameProps } from './portal/lobby/CurrentGame/CurrentGame';
export { GameDetails, type GameDetailsProps } from './portal/history/GameDetails/GameDetails';
export { Home, type HomeProps } from './portal/studio/Home/Home';
export { Ladder, type LadderProps } from './portal/statistics/Ladder/Ladder';
export { Loading, type LoadingProps } from './portal/notices/Loading/Loading';
export { Lobby, type LobbyProps } from './portal/lobby/Lobby/Lobby';
export { LoginForm, type LoginFormProps } from './portal/accounts/LoginForm/LoginForm';
export { LostGame, type LostGameProps } from './portal/lobby/LostGame/LostGame';
export { MonitorSetup, type MonitorSetupProps } from './portal/lobby/MonitorSetup/MonitorSetup';
export { NewTableForm, type NewTableFormProps } from './portal/lobby/NewTableForm/NewTableForm';
export { NotFound } from './portal/notices/NotFound/NotFound';
export { Outbox, type OutboxProps } from './portal/admin/Outbox/Outbox';
export {
  PlayerStatistics,
  type PlayerStatisticsProps,
} from './portal/statistics/PlayerStatistics/PlayerStatistics';
export {
  PreviousGames,
  type PreviousGamesProps,
} from './portal/history/PreviousGames/PreviousGames';
export { ProductPage, type ProductPageProps } from './portal/studio/ProductPage/ProductPage';
export { RatingChart, type RatingChartProps } from './portal/statistics/RatingChart/RatingChart';
export {
  ResetPasswordForm,
  type ResetPasswordFormProps,
} from './portal/accounts/ResetPasswordForm/ResetPasswordForm';
export { RewatchLinks, type RewatchLinksProps } from './portal/history/RewatchLinks/RewatchLinks';
export { GuestCard, type GuestCardProps } from './portal/invitations/GuestCard/GuestCard';
export {
  InvitationProblem,
  type InvitationProblemProps,
} from './portal/invitations/InvitationProblem/InvitationProblem';
export { JoinByCode, type JoinByCodeProps } from './portal/invitations/JoinByCode/JoinByCode';
export { JoinTable, type JoinTableProps } from './portal/invitations/JoinTable/JoinTable';
export { SeatArrival, type SeatArrivalProps } from './portal/invitations/SeatArrival/SeatArrival';
export { Shell, type ShellProps } from './portal/layout/Shell/Shell';
export { SignUpForm, type SignUpFormProps } from './portal/accounts/SignUpForm/SignUpForm';
export { SimulatorConsole } from './portal/admin/SimulatorConsole/SimulatorConsole';
export { Statistics, type StatisticsProps } from './portal/statistics/Statistics/Statistics';
export { TableList, type TableListProps } from './portal/lobby/TableList/TableList';
export {
  ConfigNotice,
  type ConfigNoticeProps,
  type ConfigProblem,
} from './portal/notices/ConfigNotice/ConfigNotice';
export { Unreachable, type UnreachableProps } from './portal/notices/Unreachable/Unreachable';
export { UserList, type UserListProps } from './portal/admin/UserList/UserList';
export {
  VerificationBanner,
  type VerificationBannerProps,
} from './portal/accounts/VerificationBanner/VerificationBanner';
export {
  VerifyingEmail,
  type VerifyingEmailProps,
} from './portal/accounts/VerifyingEmail/VerifyingEmail';
export {
  AdminTableList,
  type AdminTableListProps,
} from './portal/admin/AdminTableList/AdminTableList';
export { AccountDeleted } from './portal/settings/AccountDeleted/AccountDeleted';
export {
  AccountDeletion,
  type AccountDeletionProps,
} from './portal/settings/AccountDeletion/AccountDeletion';
export { AccountPage, type AccountPageProps } from './portal/settings/AccountPage/AccountPage';
export { DataExport, type DataExportProps } from './portal/settings/DataExport/DataExport';
export {
  EmailConfirmation,
  type EmailConfirmationProps,
} from './portal/settings/EmailConfirmation/EmailConfirmation';
export {
  EmailSettings,
  type EmailSettingsProps,
} from './portal/settings/EmailSettings/EmailSettings';
export {
  PasswordSettings,
  type PasswordSettingsProps,
} from './portal/settings/PasswordSettings/PasswordSettings';
export { SessionList, type SessionListProps } from './portal/settings/SessionList/SessionList';
export { LegalNotice } from './portal/legal/LegalNotice';
export { PrivacyPolicy } from './portal/legal/PrivacyPolicy';

// Terraforming
export {
  terraforming,
  ChoicePanel,
  ConsultDeckPanel,
  EarlyPass,
  ExchangePanel,
  GameCard as TerraformingGameCard,
  type GameCardProps as TerraformingGameCardProps,
  GovernmentPanel as TerraformingGovernmentPanel,
  KeepCardsPanel,
  MainPanel,
  MarsBoard,
  PaymentPanel,
  PickCardPanel,
  PlaceTilePanel,
  PlayedTab,
  PreludePanel,
  ReducePanel,
  SelectFromDeckPanel,
  TerraformingQuestion,
  type TerraformingQuestionProps,
  HandTab as TerraformingHandTab,
} from './terraforming/index';

// Megawatt
export {
  megawatt,
  AuctionPanel,
  BuyHousePanel,
  BuyResourcesPanel,
  CitiesTab,
  ConsumptionPanel,
  FranceMap,
  type FranceMapProps,
  IncomeTab,
  MaxBid,
  MegawattBoard,
  MegawattQuestion,
  PlantCard,
  type PlantCardProps,
  PlantRow,
  type PlantRowProps,
  PlantsTab,
  RemovePlantPanel,
  ResupplyTab,
} from './megawatt/index';

// Seven Wonders
export {
  sevenWonders,
  FacePanel,
  GameCard as SevenWondersGameCard,
  type GameCardProps as SevenWondersGameCardProps,
  LeadersTab,
  LeaderChoicePanel,
  PlayFromDiscardPanel,
  BuryLeaderPanel,
  RemoveGoldPanel,
  SevenWondersBoard,
  SevenWondersQuestion,
  type SevenWondersQuestionProps,
  TurnPanel,
  WonderBanner,
  type WonderBannerProps,
  WondersTab,
} from './sevenWonders/index';

// Heliopolis
export {
  heliopolis,
  BarrackPanel,
  BuildingsTab,
  ChoicesPanel,
  ConstructionPanel,
  HandTab as HeliopolisHandTab,
  HeliopolisBoard,
  HeliopolisCard,
  type HeliopolisCardProps,
  HeliopolisQuestion,
  MarketPanel,
  PickPanel,
  RiverTab,
  RulesTab,
  SacrificePanel,
  StartPanel,
} from './heliopolis/index';

// Through the Ages
export {
  throughTheAges,
  AgesCard,
  type AgesCardProps,
  CardText as AgesCardText,
  ActionsPanel,
  AgesQuestion,
  AgesBoard,
  AgesChoicePanel,
  AgesHandTab,
  AgesStrip,
  AgesTurnPanel,
  Civilisation,
  type CivilisationProps,
  CivilisationsTab,
  DiscardPanel,
  PoliticsPanel,
  RowTab,
  PlaceholderTab,
  type PlaceholderTabProps,
} from './throughTheAges/index';

// The puzzle hunt
export {
  ClueViewer,
  type ClueViewerProps,
  Einstein,
  type EinsteinProps,
  HuntHome,
  type HuntHomeProps,
  HuntLogin,
  type HuntLoginProps,
  HuntPage,
  type HuntPageProps,
  HuntProgress,
  type HuntProgressProps,
  HuntRanking,
  type HuntRankingProps,
  HuntWaiting,
  type HuntWaitingProps,
  LayeredPicture,
  type LayeredPictureProps,
  LevelList,
  type LevelListProps,
  PuzzlePiece,
  type PuzzlePieceProps,
  Taquin,
  type TaquinProps,
  UnsavedPuzzle,
  type UnsavedPuzzleProps,
} from './hunt/index';
export { NoticePanel, type NoticePanelProps } from './notices/NoticePanel/NoticePanel';
export {
  NoticeSwitches,
  type NoticeSwitchesProps,
  type PushStatus,
} from './notices/NoticeSwitches/NoticeSwitches';
export { StopMail, type StopMailProps } from './portal/accounts/StopMail/StopMail';
export { RulesDialog, type RulesDialogProps } from './frame/RulesDialog/RulesDialog';
export { CardList, type CardListProps } from './manual/CardList/CardList';
export { Legend, type LegendProps } from './manual/Legend/Legend';
export type { CardFamily, LegendEntry, LegendGroup, ListedCard, Manual } from './manual/manual';
export { loadManual } from './manual/manuals';
export type { RulesProps } from './manual/Rules/Rules';
export type { RulesPageProps } from './manual/RulesPage/RulesPage';
export { useManual } from './manual/useManual';
export { MoveSummary, type MoveSummaryProps } from './lighting/MoveSummary/MoveSummary';
export { HintLine, type HintLineProps } from './lighting/HintLine/HintLine';
export { HintButton, type HintButtonProps } from './frame/HintButton/HintButton';
export { Coach, type CoachProps } from './lesson/Coach/Coach';
export type { GuidedGameProps } from './lesson/GuidedGame/GuidedGame';
export type { Lesson } from './lesson/lesson';
export { LessonCover, type LessonCoverProps } from './lesson/LessonCover/LessonCover';
export { loadLesson } from './lesson/lessons';

// A game of one's own
export { defineScreens, type ScreensDescription } from './custom/defineScreens';
export { useWords } from './custom/words';
export { PlayerName, type PlayerNameProps } from './frame/PlayerName/PlayerName';
