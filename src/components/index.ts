// The library's public names. Each is a promise: add to them, and never rename one.

// Pieces that every screen shares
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
export { Theme, type ThemeProps } from './ui/Theme/Theme';
export { Token, type TokenProps } from './ui/Token/Token';

// Languages
export { loadLanguage } from './language/catalogue';
export { GameLanguageContext, type Language, LanguageContext } from './language/contexts';
export { LanguageSwitch, type LanguageSwitchProps } from './ui/LanguageSwitch/LanguageSwitch';
export { useTranslatedState } from './frame/translated';

// The frame of a live game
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
export { CatchUp, type CatchUpProps } from './frame/CatchUp/CatchUp';
export { CatchUpOffer, type CatchUpOfferProps } from './frame/CatchUpOffer/CatchUpOffer';
export { NextGame, type NextGameProps } from './frame/NextGame/NextGame';
export { Presence, type PresenceProps } from './frame/Presence/Presence';
export { TimeLeft, type TimeLeftProps } from './frame/TimeLeft/TimeLeft';
export { UndoButton, type UndoButtonProps } from './frame/UndoButton/UndoButton';
export { ChooseButton, type ChooseButtonProps } from './frame/ChooseButton/ChooseButton';
export { GameScreen, type GameScreenProps } from './frame/GameScreen/GameScreen';
export { Intro, type IntroProps } from './frame/Intro/Intro';
export { Journal, type JournalProps } from './frame/Journal/Journal';
export { MonitorScreen, type MonitorScreenProps } from './frame/MonitorScreen/MonitorScreen';
export { Panel } from './frame/Panel/Panel';
export { PlayedMove, type PlayedMoveProps } from './frame/PlayedMove/PlayedMove';
export { Results, type ResultsProps } from './results/Results/Results';
export { loadResults } from './frame/GameScreen/FetchedResults';
export { Section, type SectionProps } from './frame/Section/Section';
export { SoundSwitch, type SoundSwitchProps } from './frame/SoundSwitch/SoundSwitch';
export { TableMenu, type TableMenuProps } from './frame/TableMenu/TableMenu';
export { Timeline, type TimelineProps } from './frame/Timeline/Timeline';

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
export { LegalNotice } from './portal/legal/LegalNotice';
export { PrivacyPolicy } from './portal/legal/PrivacyPolicy';

// Terraforming
export { terraforming } from './terraforming/game';
export { ChoicePanel } from './terraforming/ChoicePanel/ChoicePanel';
export { ConsultDeckPanel } from './terraforming/ConsultDeckPanel/ConsultDeckPanel';
export { EarlyPass } from './terraforming/EarlyPass/EarlyPass';
export { ExchangePanel } from './terraforming/ExchangePanel/ExchangePanel';
export {
  GameCard as TerraformingGameCard,
  type GameCardProps as TerraformingGameCardProps,
} from './terraforming/GameCard/GameCard';
export { GovernmentPanel as TerraformingGovernmentPanel } from './terraforming/GovernmentPanel/GovernmentPanel';
export { KeepCardsPanel } from './terraforming/KeepCardsPanel/KeepCardsPanel';
export { MainPanel } from './terraforming/MainPanel/MainPanel';
export { MarsBoard } from './terraforming/MarsBoard/MarsBoard';
export { PaymentPanel } from './terraforming/PaymentPanel/PaymentPanel';
export { PickCardPanel } from './terraforming/PickCardPanel/PickCardPanel';
export { PlaceTilePanel } from './terraforming/PlaceTilePanel/PlaceTilePanel';
export { PlayedTab } from './terraforming/PlayedTab/PlayedTab';
export { PreludePanel } from './terraforming/PreludePanel/PreludePanel';
export { ReducePanel } from './terraforming/ReducePanel/ReducePanel';
export { SelectFromDeckPanel } from './terraforming/SelectFromDeckPanel/SelectFromDeckPanel';
export {
  TerraformingQuestion,
  type TerraformingQuestionProps,
} from './terraforming/TerraformingQuestion/TerraformingQuestion';
export { HandTab as TerraformingHandTab } from './terraforming/tabs/HandTab';

// Megawatt
export { megawatt } from './megawatt/game';
export { AuctionPanel } from './megawatt/AuctionPanel/AuctionPanel';
export { BuyHousePanel } from './megawatt/BuyHousePanel/BuyHousePanel';
export { BuyResourcesPanel } from './megawatt/BuyResourcesPanel/BuyResourcesPanel';
export { CitiesTab } from './megawatt/CitiesTab/CitiesTab';
export { ConsumptionPanel } from './megawatt/ConsumptionPanel/ConsumptionPanel';
export { FranceMap, type FranceMapProps } from './megawatt/FranceMap/FranceMap';
export { IncomeTab } from './megawatt/IncomeTab/IncomeTab';
export { MaxBid } from './megawatt/MaxBid/MaxBid';
export { MegawattBoard } from './megawatt/MegawattBoard/MegawattBoard';
export { MegawattQuestion } from './megawatt/MegawattQuestion/MegawattQuestion';
export { PlantCard, type PlantCardProps } from './megawatt/PlantCard/PlantCard';
export { PlantRow, type PlantRowProps } from './megawatt/PlantRow/PlantRow';
export { PlantsTab } from './megawatt/PlantsTab/PlantsTab';
export { RemovePlantPanel } from './megawatt/RemovePlantPanel/RemovePlantPanel';
export { ResupplyTab } from './megawatt/ResupplyTab/ResupplyTab';

// Seven Wonders
export { sevenWonders } from './sevenWonders/game';
export { FacePanel } from './sevenWonders/FacePanel/FacePanel';
export {
  GameCard as SevenWondersGameCard,
  type GameCardProps as SevenWondersGameCardProps,
} from './sevenWonders/GameCard/GameCard';
export { LeadersTab } from './sevenWonders/LeadersTab/LeadersTab';
export { LeaderChoicePanel } from './sevenWonders/PickPanel/PickPanel';
export { PlayFromDiscardPanel } from './sevenWonders/PickPanel/PickPanel';
export { BuryLeaderPanel } from './sevenWonders/PickPanel/PickPanel';
export { RemoveGoldPanel } from './sevenWonders/RemoveGoldPanel/RemoveGoldPanel';
export { SevenWondersBoard } from './sevenWonders/SevenWondersBoard/SevenWondersBoard';
export {
  SevenWondersQuestion,
  type SevenWondersQuestionProps,
} from './sevenWonders/SevenWondersQuestion/SevenWondersQuestion';
export { TurnPanel } from './sevenWonders/TurnPanel/TurnPanel';
export { WonderBanner, type WonderBannerProps } from './sevenWonders/WonderBanner/WonderBanner';
export { WondersTab } from './sevenWonders/WondersTab/WondersTab';

// Heliopolis
export { heliopolis } from './heliopolis/game';
export { BarrackPanel } from './heliopolis/BarrackPanel/BarrackPanel';
export { BuildingsTab } from './heliopolis/BuildingsTab/BuildingsTab';
export { ChoicesPanel } from './heliopolis/ChoicesPanel/ChoicesPanel';
export { ConstructionPanel } from './heliopolis/ConstructionPanel/ConstructionPanel';
export { HandTab as HeliopolisHandTab } from './heliopolis/HandTab/HandTab';
export { HeliopolisBoard } from './heliopolis/HeliopolisBoard/HeliopolisBoard';
export {
  HeliopolisCard,
  type HeliopolisCardProps,
} from './heliopolis/HeliopolisCard/HeliopolisCard';
export { HeliopolisQuestion } from './heliopolis/HeliopolisQuestion/HeliopolisQuestion';
export { MarketPanel } from './heliopolis/MarketPanel/MarketPanel';
export { PickPanel } from './heliopolis/PickPanel/PickPanel';
export { RiverTab } from './heliopolis/RiverTab/RiverTab';
export { RulesTab } from './heliopolis/RulesTab/RulesTab';
export { SacrificePanel } from './heliopolis/SacrificePanel/SacrificePanel';
export { StartPanel } from './heliopolis/StartPanel/StartPanel';

// Through the Ages
export { throughTheAges } from './throughTheAges/game';
export {
  AgesCard,
  type AgesCardProps,
  CardText as AgesCardText,
} from './throughTheAges/AgesCard/AgesCard';
export { ActionsPanel } from './throughTheAges/ActionsPanel/ActionsPanel';
export { AgesQuestion } from './throughTheAges/AgesQuestion/AgesQuestion';
export { AgesBoard } from './throughTheAges/AgesBoard/AgesBoard';
export { AgesChoicePanel } from './throughTheAges/AgesChoicePanel/AgesChoicePanel';
export { AgesHandTab } from './throughTheAges/AgesHandTab/AgesHandTab';
export { AgesStrip } from './throughTheAges/AgesStrip/AgesStrip';
export { AgesTurnPanel } from './throughTheAges/AgesTurnPanel/AgesTurnPanel';
export { Civilisation, type CivilisationProps } from './throughTheAges/Civilisation/Civilisation';
export { CivilisationsTab } from './throughTheAges/CivilisationsTab/CivilisationsTab';
export { DiscardPanel } from './throughTheAges/DiscardPanel/DiscardPanel';
export { PoliticsPanel } from './throughTheAges/PoliticsPanel/PoliticsPanel';
export { RowTab } from './throughTheAges/RowTab/RowTab';
export {
  PlaceholderTab,
  type PlaceholderTabProps,
} from './throughTheAges/PlaceholderTab/PlaceholderTab';

// The puzzle hunt
export { ClueViewer, type ClueViewerProps } from './hunt/ClueViewer/ClueViewer';
export { Einstein, type EinsteinProps } from './hunt/Einstein/Einstein';
export { HuntHome, type HuntHomeProps } from './hunt/HuntHome/HuntHome';
export { HuntLogin, type HuntLoginProps } from './hunt/HuntLogin/HuntLogin';
export { HuntPage, type HuntPageProps } from './hunt/HuntPage/HuntPage';
export { HuntProgress, type HuntProgressProps } from './hunt/HuntProgress/HuntProgress';
export { HuntRanking, type HuntRankingProps } from './hunt/HuntRanking/HuntRanking';
export { HuntWaiting, type HuntWaitingProps } from './hunt/HuntWaiting/HuntWaiting';
export { LayeredPicture, type LayeredPictureProps } from './hunt/LayeredPicture/LayeredPicture';
export { LevelList, type LevelListProps } from './hunt/LevelList/LevelList';
export { PuzzlePiece, type PuzzlePieceProps } from './hunt/PuzzlePiece/PuzzlePiece';
export { Taquin, type TaquinProps } from './hunt/Taquin/Taquin';
export { UnsavedPuzzle, type UnsavedPuzzleProps } from './hunt/UnsavedPuzzle/UnsavedPuzzle';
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
export { Rules, type RulesProps } from './manual/Rules/Rules';
export { RulesPage, type RulesPageProps } from './manual/RulesPage/RulesPage';
export { useManual } from './manual/useManual';
export { MoveSummary, type MoveSummaryProps } from './lighting/MoveSummary/MoveSummary';
export { HintLine, type HintLineProps } from './lighting/HintLine/HintLine';
export { HintButton, type HintButtonProps } from './frame/HintButton/HintButton';
export { Coach, type CoachProps } from './lesson/Coach/Coach';
export { GuidedGame, type GuidedGameProps } from './lesson/GuidedGame/GuidedGame';
export type { Lesson } from './lesson/lesson';
export { LessonCover, type LessonCoverProps } from './lesson/LessonCover/LessonCover';
export { loadLesson } from './lesson/lessons';
