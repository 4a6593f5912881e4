import { compiled } from '../../../language/compiled';

export const messages = compiled({
  goal: 'Le but',
  'goal.lead':
    'Menez une civilisation de l’Antiquité à nos jours. Celle qui a le plus de <b>culture</b> à la fin l’emporte.',
  'goal.balance':
    'La nourriture donne des ouvriers, les ressources les mettent au travail, la science ouvre de meilleures technologies.',
  'goal.strength':
    'La force ne rapporte rien d’elle-même, mais le plus faible subit les événements et les attaques.',
  'goal.first':
    'À la première manche, on ne fait que prendre des cartes\u00a0: avec 1 action civile pour le premier joueur, 2 pour le deuxième, et ainsi de suite.',
  'goal.caption':
    'Une technologie, une merveille et un dirigeant. Les prix sont à gauche, l’âge à droite.',

  turn: 'Un tour',
  'turn.row':
    '<b>La rangée avance.</b> Ses premières cases sont vidées ({sweeps} à 2, 3 ou 4 joueurs), le reste glisse, puis on la complète.',
  'turn.war': '<b>La guerre</b> que vous avez déclarée au tour précédent se résout.',
  'turn.politics':
    '<b>Politique.</b> Une action au plus\u00a0: préparer un événement, attaquer, proposer ou rompre un pacte, ou abandonner la partie.',
  'turn.actions':
    '<b>Actions.</b> Dépensez vos actions civiles et militaires, dans l’ordre qui vous plaît.',
  'turn.end': '<b>Fin du tour.</b> Votre civilisation produit, et vos actions vous reviennent.',

  actions: 'Les actions civiles',
  'actions.take':
    '<b>Prendre une carte</b> de la rangée, au prix de sa case. Votre main tient autant de cartes civiles que vous avez d’actions civiles par tour.',
  'actions.grow':
    '<b>Augmenter la population</b>\u00a0: payez de la nourriture, recevez un ouvrier inutilisé.',
  'actions.build':
    '<b>Construire</b>\u00a0: payez des ressources pour placer un ouvrier inutilisé sur une ferme, une mine ou un bâtiment urbain. <b>Améliorer</b> ne coûte que la différence\u00a0; <b>détruire</b> libère l’ouvrier.',
  'actions.develop':
    '<b>Développer une technologie</b> de votre main, en payant sa science. On ne garde que la meilleure technologie spéciale de chaque type.',
  'actions.government':
    '<b>Changer de gouvernement</b>\u00a0: au prix fort pour 1 action, ou par une <b>révolution</b>, moins chère, qui prend toutes vos actions civiles.',
  'actions.leader':
    '<b>Jouer un dirigeant.</b> On n’en prend qu’un par âge. S’il en remplace un autre, l’action vous est rendue.',
  'actions.wonder':
    '<b>Construire une étape de merveille.</b> Un seul chantier à la fois, et prendre une merveille coûte 1 action de plus par merveille achevée.',
  'actions.card':
    '<b>Jouer une carte Action</b>, sauf si vous venez de la prendre dans cette phase d’actions.',
  'actions.slots': 'Cases',
  'actions.price': 'Prix',
  'actions.caption':
    'Le prix d’une carte de la rangée. Hors révolution, toute autre action en coûte 1.',

  population: 'Population et bonheur',
  'population.lead':
    'Chaque ouvrier sort de votre banque jaune, qui compte {bank} jetons au départ. Plus elle se vide, plus votre peuple est exigeant.',
  'population.discontent':
    'Chaque point de bonheur qui manque fait un <b>mécontent</b>. Le bonheur ne dépasse pas {most}.',
  'population.uprising':
    'Avec plus de mécontents que d’ouvriers inutilisés, c’est le <b>soulèvement</b>\u00a0: vous ne produisez rien ce tour-ci.',
  'population.caption':
    'Selon les jetons de la banque jaune\u00a0: le prix d’un ouvrier, la consommation et le bonheur requis.',
  bank: 'Banque',
  orMore: '{count} et plus',
  span: '{from} à {to}',

  production: 'La fin du tour',
  'production.discard':
    '<b>Défaussez</b> vos cartes militaires en trop\u00a0: vous en gardez autant que vous avez d’actions militaires par tour.',
  'production.points': 'Vous marquez votre <b>science</b> et votre <b>culture</b>.',
  'production.corruption':
    'La <b>corruption</b> prend des ressources, ou à défaut de la nourriture.',
  'production.food':
    'Les <b>fermes</b> produisent, puis le peuple mange. Chaque nourriture qui manque coûte {penalty} de culture.',
  'production.mines': 'Les <b>mines</b> produisent.',
  'production.draw':
    'Vous <b>piochez</b> une carte militaire par action militaire restante, {most} au plus.',
  'production.caption':
    'Vos stocks et vos chantiers occupent les {bank} jetons de la banque bleue. Un jeton vaut ce que produit sa ferme ou sa mine\u00a0: amasser mène à la corruption.',

  army: 'Unités et tactiques',
  'army.units':
    'Pour 1 action militaire, <b>recrutez</b>, <b>améliorez</b> ou <b>licenciez</b> une unité, comme un bâtiment.',
  'army.tactic':
    'Une <b>tactique</b> de votre main s’adopte pour 1 action militaire. À votre tour suivant elle devient commune, et chacun peut la copier pour {copy}. Un seul changement par tour.',
  'army.armies':
    'Vos unités forment d’elles-mêmes les meilleures <b>armées</b>. Une armée vaut moins si une de ses unités a deux âges de retard sur la tactique.',
  'army.caption': 'Deux épéistes et un chevalier ont 6 de force, et 9 en phalange.',

  events: 'Les événements',
  'events.prepare':
    '<b>Préparez</b> un événement ou un territoire de votre main\u00a0: il rejoint les événements futurs, face cachée, et vous rapporte son niveau en culture (1 à l’âge I, 2 à l’âge II, 3 à l’âge III).',
  'events.reveal':
    'Le premier des événements actuels a lieu aussitôt. Quand il n’en reste plus, les futurs sont mélangés et prennent leur place, les plus anciens d’abord.',
  'events.ties':
    'À égalité, celui dont c’est le tour passe devant, puis les suivants dans l’ordre du jeu.',

  colonies: 'Les colonies',
  'colonies.bid':
    'Un territoire révélé est mis aux <b>enchères</b>. Annoncez une force que vous pouvez envoyer, ou passez pour de bon.',
  'colonies.send':
    'Le dernier en lice <b>sacrifie au moins une unité</b>. Comptent la force des unités envoyées, leurs armées, ses bonus de colonisation et les cartes Bonus qu’il défausse.',
  'colonies.back': 'Les ouvriers de ces unités retournent à la banque jaune.',

  conflicts: 'Agressions, guerres et pactes',
  'conflicts.aggression':
    'Une <b>agression</b> vise un rival plus faible. Elle échoue s’il égale votre force en défaussant des cartes militaires, au plus autant qu’il a d’actions militaires par tour\u00a0: un Bonus vaut sa défense, toute autre carte 1.',
  'conflicts.war':
    'Une <b>guerre</b> se résout à votre tour suivant, sur les forces du moment et sans carte. Le plus fort gagne, même si c’est le défenseur. On n’en déclare pas à la dernière manche.',
  'conflicts.pact':
    'Un <b>pacte</b>, à 3 ou 4 joueurs, se propose à un rival en disant qui sera A et qui sera B. Accepté, il remplace le dernier que vous aviez proposé.',

  end: 'Les âges et la fin',
  'end.age':
    'Un âge finit avec sa dernière carte civile. L’âge A finit dès que la rangée est complétée pour la première fois.',
  'end.obsolete':
    'À la fin des âges I, II et III, les cartes de l’âge d’avant quittent les mains, avec ses dirigeants, ses pactes et ses merveilles inachevées. Chaque banque jaune perd {lost} jetons.',
  'end.last':
    'Si l’âge III finit au tour du premier joueur, cette manche est la dernière\u00a0; sinon, c’est la suivante.',
  'end.score':
    'Les événements d’âge III préparés et pas encore révélés ont alors lieu. Le plus de <b>culture</b> l’emporte, et une égalité se partage.',

  mistakes: 'Les pièges',
  'mistakes.empty': 'Une technologie <b>sans ouvrier</b> ne produit rien.',
  'mistakes.limit':
    'La limite du gouvernement vaut pour <b>chaque type</b> de bâtiment urbain, tous âges confondus. Fermes, mines et unités n’en ont pas.',
  'mistakes.hand':
    'Une carte civile <b>ne se défausse pas</b>\u00a0: elle encombre votre main tant qu’elle n’est ni jouée ni périmée.',
  'mistakes.corruption':
    'La corruption passe <b>avant</b> la production\u00a0: dépensez vos stocks pour y échapper.',

  'legend.goods': 'Votre civilisation',
  'legend.signs': 'Sur les cartes',
  'legend.branches': 'Bâtiments et unités',
  'legend.families': 'Les familles de cartes',
  'legend.frames': 'Les cartes civiles ont un cadre doré, les cartes militaires un cadre sombre.',
  'mark.culture': 'Culture',
  'mark.science': 'Science',
  'mark.food': 'Nourriture',
  'mark.resources': 'Ressources',
  'mark.strength': 'Force',
  'mark.happiness': 'Bonheur',
  'mark.colonisation': 'Bonus de colonisation',
  'mark.civilActions': 'Action civile',
  'mark.militaryActions': 'Action militaire',
  'mark.population': 'Ouvrier',
  'mark.populationCost': 'Prix d’un ouvrier',
  'mark.yellowTokens': 'Jeton de la banque jaune',
  'mark.blueTokens': 'Jeton de la banque bleue',
  'mark.militaryCards': 'Carte militaire',
  'mark.handLimits': 'Limite de main',
  'mark.urbanLimit': 'Bâtiments urbains permis par type',
  'mark.unitResources': 'Ressources réservées aux unités',
  'mark.unitScience': 'Science réservée aux unités',
  'mark.consumption': 'Consommation',
  'mark.discontent': 'Mécontents',
  'mark.corruption': 'Corruption',
  'mark.famine': 'Famine',
  'mark.uprising': 'Soulèvement',
  'sign.rate': 'Produit à chaque tour',
  'sign.sometimes': 'Une remise, ou un gain à l’occasion que dit le texte',
  'sign.counted': 'Un nombre à compter, comme le dit le texte',
  'sign.revolution': 'Le prix par une révolution',
  'family.production': 'Fermes et mines',
  'family.urban': 'Bâtiments urbains',
  'family.unit': 'Unités',
  'family.government': 'Gouvernements',
  'family.special': 'Technologies spéciales',
  'family.wonder': 'Merveilles',
  'family.leader': 'Dirigeants',
  'family.action': 'Cartes Action',
  'family.event': 'Événements',
  'family.territory': 'Territoires',
  'family.tactic': 'Tactiques',
  'family.aggression': 'Agressions',
  'family.war': 'Guerres',
  'family.bonus': 'Bonus de défense et de colonisation',
  'family.pact': 'Pactes',
});
