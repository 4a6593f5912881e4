import { REFUSALS } from '../../protocol/sevenWonders';
import { plural, roman } from '../french';
import { definePhrasebook, playerName } from '../phrasebook';
import { cardOf } from './cards';
import { originName } from './city';
import { coinsText } from './describe';
import { wonderOf } from './wonders';

export const { say, phrasebook } = definePhrasebook(
  {
    ageBegins: 'L’<b>âge {age}</b> commence par le recrutement',
    defeats: '<b>{winner}</b> bat <b>{loser}</b> par <b>{strong} à {weak}</b>',
    returnsDefeat: '<b>{loser}</b> renvoie sa défaite à <b>{winner}</b>',
    paysNeighbour: '<b>{buyer}</b> paie <b>{coins}</b> à <b>{seller}</b>',

    choosesFace: 'joue <b>{wonder}</b>, face <b>{face}</b>',
    builds: 'construit <b>{card}</b>',
    recruits: 'recrute <b>{card}</b>',
    buildsStage: 'bâtit l’<b>étage {stage}</b> de sa merveille',
    discardsCard: 'défausse une carte pour <b>{coins}</b>',
    discardsLeader: 'défausse un leader pour <b>{coins}</b>',
    discardsThis: 'défausse <b>{card}</b> pour <b>{coins}</b>',
    buries: 'enterre <b>{card}</b>',
    losesCoins: 'perd <b>{coins}</b>',
    takesDebt: 'perd <b>{coins}</b> et prend <b>{debt}</b>',
    inflictsLoss: 'fait perdre <b>{coins}</b> aux autres cités avec <b>{origin}</b>',
    inflictsLossPerVictory:
      'fait perdre <b>1 pièce par victoire</b> aux autres cités avec <b>{origin}</b>',

    'power.bonus': 'gagne <b>{coins}</b> grâce à <b>{origin}</b>',
    'power.lastCard': 'joue aussi <b>sa septième carte</b> grâce à <b>{origin}</b>',
    'power.drawLeaders': 'pioche <b>des leaders</b> grâce à <b>{origin}</b>',
    'power.discardBuild': 'peut construire <b>une carte de la défausse</b> grâce à <b>{origin}</b>',
    'power.recruit': 'peut recruter <b>un leader de plus</b> grâce à <b>{origin}</b>',
    'power.declined': 'renonce à son pouvoir',
    'power.unusable': 'n’a aucune carte pour user de son pouvoir',

    'reason.building': REFUSALS.building,
    'reason.floor': REFUSALS.floor,
    'reason.duplicate': REFUSALS.duplicate,
    'reason.leader': REFUSALS.leader,

    'score.military': 'Conflits',
    'score.treasury': 'Trésor',
    'score.wonder': 'Merveille',
    'score.blue': 'Civil',
    'score.science': 'Science',
    'score.yellow': 'Commerce',
    'score.purple': 'Guildes',
    'score.leader': 'Leaders',
    'score.black': 'Cartes noires',
    'score.debt': 'Dettes',
    'tie.coins': 'Départage : pièces',
  },
  {
    age: roman,
    card: (id: string) => cardOf(id).name,
    wonder: (id: string) => wonderOf(id).name,
    origin: originName,
    coins: coinsText,
    debt: (count: number) => plural(count, 'dette'),
    winner: playerName,
    loser: playerName,
    buyer: playerName,
    seller: playerName,
  },
);
