import type { Id } from '../../protocol/action';
import type { CaseType, God } from '../../protocol/heliopolis';
import { enumerate } from '../french';
import { definePhrasebook, playerName } from '../phrasebook';
import { cardName } from './cards';
import { describeGoods, GOD_NAMES } from './goods';
import { CASE_NAMES } from './track';

export const { say, phrasebook } = definePhrasebook(
  {
    roundBegins: '<b>Tour {round}</b> : encore <b>{steps}</b> pas avant l’Éclipse totale',
    gameEnds: '<b>L’Éclipse est totale</b> : la partie est finie',

    passes: 'passe',
    advances: 'avance de <b>{steps, plural, one {# case} other {# cases}}</b> : <b>{caseType}</b>',
    paysToReplay: 'paie <b>{price}</b> pour rejouer',
    replaysByCase: 'rejoue grâce à <b>la case {caseType}</b>',
    replaysByIron: 'rejoue grâce à <b>ses {price}</b>',
    hastensEclipse: 'avance l’Éclipse à <b>{step} sur {size}</b>',
    earnsFromBarrack: 'reçoit <b>{goods}</b> de la banque pour sa caserne',
    earnsFromBuilding: 'reçoit <b>{goods}</b> (<b>{card}</b>)',
    plays: 'joue <b>{card}</b>',
    playsAndGains: 'joue <b>{card}</b> et gagne <b>{goods}</b>',
    produces: 'produit <b>{goods}</b>',
    gains: 'gagne <b>{goods}</b>',
    prays: 'gagne <b>{goods}</b> pour <b>{price}</b>',
    buysRuby: 'achète <b>un rubis</b> pour <b>{price}</b>',
    takesFirstRuby: 'prend <b>un rubis</b> : le premier est gratuit',
    steals: 'vole <b>{goods}</b> à <b>{victim}</b>',
    constructs: 'construit <b>{card}</b>',
    addsBarrack: 'bâtit <b>une caserne</b> en case <b>{caseNumber}</b> (<b>{caseType}</b>)',
    picks: 'prend <b>{card}</b> dans la rivière',
    buysCards: 'achète <b>{cards}</b> pour <b>{gold} or</b>',
    liftsLimit: 'paie <b>{price}</b> pour piocher sans limite',
    sells: 'vend <b>{goods}</b> pour <b>{points} points</b>',
    sacrifices: 'sacrifie <b>{cards}</b>',
    isRewarded: 'reçoit des dieux <b>{goods}</b>',
    discards: 'défausse <b>{count, plural, one {# carte} other {# cartes}}</b> en trop',
    discardsThese: 'défausse <b>{cards}</b> : la main est limitée à <b>{limit}</b> cartes',

    'offer.pass': 'Passer',
    'offer.advance': '{caseType}',
    'offer.replay': 'Rejouer après ce déplacement',
    'offer.produce': 'Produire {goods}',
    'offer.gain': 'Gagner {goods}',
    'offer.ruby': 'Acheter un rubis',
    'offer.steal': 'Voler {goods} à {victim}',
    'offer.liftLimit': 'Piocher sans limite',
    'offer.favour': '{god} : {goods}',

    'reason.short': 'Il manque {goods}',
    'reason.alreadyBuilt': 'Déjà construit',
    'reason.cardPlayed': 'Une carte par déplacement',
    'reason.emptyRiver': 'La rivière est vide',
    'reason.emptyDeck': 'La pioche est vide',
    'reason.noLot': 'Il faut {size} ressources pour un lot',
    'reason.cannotPray': 'Pas assez d’or pour prier',
    'reason.nothingToSteal': 'Rien à voler',
    'reason.noBronze': 'Pas assez de bronze',
    'reason.noBuilding': 'Aucun bâtiment à votre portée',
    'reason.nothingToTrade': 'Rien à acheter ni à vendre',
    'reason.noBarrack': 'Aucune caserne à votre portée',
    'reason.noSacrifice': 'Aucun sacrifice possible',

    'refusal.invalidCards': 'Choisissez des cartes de la rivière, chacune une fois.',
    'refusal.tooManyCards': 'Au-delà de {limit} cartes, payez d’abord {price}.',
    'refusal.tooExpensive': 'Vous n’avez pas assez d’or.',
    'refusal.notSoldHere': 'Le Départ n’achète que du bois, du papyrus et du bronze.',
    'refusal.notALot': 'Vendez par lots de {size} ressources.',
    'refusal.notOwned': 'Il manque {goods}.',

    'score.play': 'En jeu',
    'score.buildings': 'Bâtiments',
    'score.faith': 'Foi',
    'score.rubies': 'Rubis',
    'score.barracks': 'Casernes',
    'tie.gold': 'Départage : or',
    'tie.materials': 'Départage : ressources',
  },
  {
    goods: describeGoods,
    price: describeGoods,
    card: cardName,
    cards: (cards: Id[]) => enumerate(cards.map(cardName)),
    caseType: (type: CaseType) => CASE_NAMES[type],
    god: (god: God) => GOD_NAMES[god],
    victim: playerName,
  },
);
