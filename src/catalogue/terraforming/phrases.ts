import type { Phrase } from '../../protocol/phrase';
import { enumerate } from '../french';
import { type Context, definePhrasebook, playerName, quoted } from '../phrasebook';
import { cardName, cardOf } from './cards';
import {
  capitalised,
  describeEffect,
  describeEffects,
  describeRequirement,
  uncapitalised,
} from './describe';
import { titleOf } from './figures';
import type { CardResource, Effect, Resource } from './vocabulary';
import { describePayment, quantity, reading, RESOURCE_LABELS, type Thing, tileName } from './words';

const JOURNAL = {
  generationBegins: 'Production, puis <b>génération {generation}</b>',
  marsTerraformed: 'Mars est terraformée : place aux <b>dernières forêts</b>',

  picksCorporation: 'choisit sa corporation',
  'picksCorporation.secret': 'choisit <b>{card}</b>',
  leads: 'dirige <b>{card}</b>',
  playsPrelude: 'joue le prélude <b>{card}</b>',
  losesPrelude: 'ne peut pas jouer <b>{card}</b> ({aside}) et reçoit <b>{refund} M€</b>',
  playsFirstAction: 'joue la première action de <b>{card}</b>',

  draws: 'pioche <b>{count, plural, one {# carte} other {# cartes}}</b>',
  'draws.secret': 'pioche <b>{cards}</b>',
  keeps: 'garde <b>{count, plural, one {# carte} other {# cartes}}</b>',
  'keeps.secret': 'garde <b>{cards}</b>',
  buys: 'achète <b>{count, plural, one {# carte} other {# cartes}}</b>',
  'buys.secret': 'achète <b>{cards}</b>',
  buysNothing: 'n’achète <b>aucune carte</b>',
  discards: 'défausse <b>1 carte</b>',
  'discards.secret': 'défausse <b>{card}</b>',
  reveals: 'révèle <b>{card}</b>',
  revealsAndKeeps: 'révèle et garde <b>{cards}</b>',

  plays: 'joue <b>{card}</b> pour {payment}',
  activates: 'active <b>{card}</b>',
  launches: 'lance le projet <b>{project}</b>',
  claimsMilestone: 'prend l’objectif <b>{milestone}</b>',
  fundsAward: 'ouvre la récompense <b>{award}</b>',
  sells: 'vend <b>{count, plural, one {# carte} other {# cartes}}</b>',
  passes: 'passe',
  endsTurn: 'finit son tour',

  places: 'place <b>{tile}</b> en <b>{cell}</b>',
  claimsLand: 'réserve la case <b>{cell}</b>',
  'raises.temperature': 'monte <b>la température</b> à <b>{degrees}</b>',
  'raises.oxygen': 'monte <b>l’oxygène</b> à <b>{percent} %</b>',
  'raises.venus': 'monte <b>Vénus</b> à <b>{percent} %</b>',
  gainsRating: 'gagne <b>{steps} NT</b>',

  adds: 'ajoute <b>{amount}</b> sur <b>{card}</b>',
  exchanges: 'échange <b>{amount}</b> contre <b>{proceeds}</b>',
  chooses: 'choisit : <b>{effect}</b>',
  copiesProduction: 'copie la production de <b>{card}</b>',
  reactivates: 'réactive <b>{card}</b>',

  removes: 'retire <b>{amount}</b> à <b>{victim}</b>',
  removesFromCard: 'retire <b>{amount}</b> à <b>{victim}</b>, sur <b>{card}</b>',
  cutsProduction: 'retire <b>{amount} de production</b> à <b>{victim}</b>',
  steals: 'vole <b>{amount}</b> à <b>{victim}</b>',
} as const;

/** Why a choice is closed. */
const REASONS = {
  'reason.requirement': 'Condition : {requirementOf}',
  'reason.lacks': 'Il manque {amount}',
  'reason.tooFew': '{amount} sur {needed}',
  'reason.milestone': '{reached} sur {needed}',
  'reason.lowProduction': 'Production insuffisante : {resource}',
  'reason.noProductionToCut': 'Personne n’a la production à perdre',
  'reason.noProductionToCopy': 'Aucune production à copier',
  'reason.tooFewOnCard': 'Pas assez de ressources sur la carte',
  'reason.noPrey':
    '{prey, select, animal {Aucun animal à prendre} other {Aucun microbe à prendre}}',
  'reason.nothingToExchange': 'Rien à échanger',
  'reason.noCell': 'Aucune case ne convient',
  'reason.noCard': 'Aucune carte ne convient',
  'reason.noCardToPlay': 'Aucune carte jouable',
  'reason.noCardToDiscard': 'Aucune carte à défausser',
  'reason.emptyHand': 'Aucune carte en main',
  'reason.emptyDeck': 'La pioche est vide',
  'reason.used': 'Déjà utilisée',
  'reason.noActionToRepeat': 'Aucune action à rejouer',
  'reason.noRatingGain': 'Votre NT n’a pas monté cette génération',
  'reason.atMaximum': 'Déjà au maximum',
} as const;

/** What a player reads about their own decision. */
const DECISIONS = {
  'option.branch': '{branch}',
  'option.repeat': '{actionOf}',
  'option.freeAward': 'Ouvrez gratuitement {award}',

  'bill.card': '{card}',
  'bill.project': '{project}',
  'bill.milestone': '{milestone}',
  'bill.award': '{award}',
  'bill.heat': 'Chauffer',
  'bill.purchase': 'Achat de cartes',

  'warning.unplayablePrelude': '{obstacle} : ce prélude sera défaussé pour {refund} M€.',
  'warning.nextPrelude': 'Ensuite, {card} risque d’être défaussé pour {refund} M€.',

  'refusal.badSelection': 'Cette sélection de cartes n’est pas valable.',
  'refusal.tooExpensive': 'Vous n’avez pas de quoi payer autant de cartes.',
} as const;

const SCORES = {
  'score.rating': 'NT',
  'score.milestones': 'Objectifs',
  'score.awards': 'Récompenses',
  'score.forests': 'Forêts',
  'score.cities': 'Cités',
  'score.cards': 'Cartes',
  'tieBreak.money': 'Départage : M€',
} as const;

const amount = ([count, thing]: [number, Thing]): string => quantity(count, thing);

function branch({ effects, holds }: { effects: Effect[]; holds?: CardResource }): string {
  return capitalised(describeEffects(effects, holds));
}

function actionOf(card: string): string {
  const { action = [], holds } = cardOf(card);
  return branch({ effects: action, holds });
}

export const { say, phrasebook } = definePhrasebook(
  { ...JOURNAL, ...REASONS, ...DECISIONS, ...SCORES },
  {
    card: (id: string) => cardName(id),
    cards: (ids: string[]) => enumerate(ids.map(cardName)),
    requirementOf: (card: string) => describeRequirement(cardOf(card).requires ?? {}),
    actionOf,
    branch,
    effect: (effect: Effect) => describeEffect(effect),
    amount,
    proceeds: amount,
    payment: describePayment,
    resource: (resource: Resource) => RESOURCE_LABELS[resource].toLowerCase(),
    project: titleOf,
    milestone: titleOf,
    award: titleOf,
    tile: tileName,
    degrees: (degrees: number) => reading('temperature', degrees),
    victim: playerName,
    obstacle: quoted,
    aside: (phrase: Phrase, context: Context) => uncapitalised(quoted(phrase, context)),
  },
);
