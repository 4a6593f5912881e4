// `tablee/throughTheAges`. Each name is a promise: add to them, and never rename one.
import { themed, themedInPlace } from '../guest/wrappers';
import { ActionsPanel as BareActionsPanel } from './ActionsPanel/ActionsPanel';
import { AgesBoard as BareAgesBoard } from './AgesBoard/AgesBoard';
import { AgesCard as BareAgesCard, CardText as BareCardText } from './AgesCard/AgesCard';
import { AgesChoicePanel as BareAgesChoicePanel } from './AgesChoicePanel/AgesChoicePanel';
import { AgesHandTab as BareAgesHandTab } from './AgesHandTab/AgesHandTab';
import { AgesQuestion as BareAgesQuestion } from './AgesQuestion/AgesQuestion';
import { AgesStrip as BareAgesStrip } from './AgesStrip/AgesStrip';
import { AgesTurnPanel as BareAgesTurnPanel } from './AgesTurnPanel/AgesTurnPanel';
import { Civilisation as BareCivilisation } from './Civilisation/Civilisation';
import { CivilisationsTab as BareCivilisationsTab } from './CivilisationsTab/CivilisationsTab';
import { DiscardPanel as BareDiscardPanel } from './DiscardPanel/DiscardPanel';
import { PlaceholderTab as BarePlaceholderTab } from './PlaceholderTab/PlaceholderTab';
import { PoliticsPanel as BarePoliticsPanel } from './PoliticsPanel/PoliticsPanel';
import { RowTab as BareRowTab } from './RowTab/RowTab';

export type * from '../../protocol/throughTheAges';
export { throughTheAges } from './game';
export type { AgesPanelProps, AgesViewProps } from './view';
export type { AgesCardProps } from './AgesCard/AgesCard';
export type { CivilisationProps } from './Civilisation/Civilisation';
export type { PlaceholderTabProps } from './PlaceholderTab/PlaceholderTab';

export const ActionsPanel = themed('throughTheAges', BareActionsPanel);
export const AgesBoard = themed('throughTheAges', BareAgesBoard);
export const AgesCard = themedInPlace('throughTheAges', BareAgesCard);
export const AgesChoicePanel = themed('throughTheAges', BareAgesChoicePanel);
export const AgesHandTab = themed('throughTheAges', BareAgesHandTab);
export const AgesQuestion = themed('throughTheAges', BareAgesQuestion);
export const AgesStrip = themed('throughTheAges', BareAgesStrip);
export const AgesTurnPanel = themed('throughTheAges', BareAgesTurnPanel);
export const CardText = themedInPlace('throughTheAges', BareCardText);
export const Civilisation = themed('throughTheAges', BareCivilisation);
export const CivilisationsTab = themed('throughTheAges', BareCivilisationsTab);
export const DiscardPanel = themed('throughTheAges', BareDiscardPanel);
export const PlaceholderTab = themed('throughTheAges', BarePlaceholderTab);
export const PoliticsPanel = themed('throughTheAges', BarePoliticsPanel);
export const RowTab = themed('throughTheAges', BareRowTab);
