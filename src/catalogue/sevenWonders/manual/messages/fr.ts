import { compiled } from '../../../language/compiled';

/** The rules of 7 Wonders. */
export const messages = compiled({
  goal: 'Le but',
  'goal.lead':
    'En {ages} âges, vous bâtissez une cité, une carte à la fois. <b>Celle qui vaut le plus de points gagne.</b>',
  'goal.together':
    'Tout le monde joue <b>en même temps</b>. Vous ne commercez et ne combattez qu’avec vos <b>deux voisins</b>.',
  'goal.start': 'Vous partez avec une merveille à construire et {coins} pièces.',
  'goal.caption': 'Des ressources, des points, une armée\u00a0: il faudra choisir.',
  turn: 'Un tour',
  'turn.lead':
    'Chaque âge vous donne {cards} cartes, et dure {turns} tours. La carte qui reste est défaussée.',
  'turn.pick': '<b>Choisissez une carte</b> de votre main, en secret.',
  'turn.use':
    '<b>Construisez-la</b> en payant son coût, ou dépensez-la pour <b>un étage de votre merveille</b>, ou <b>défaussez-la</b> pour {coins} pièces.',
  'turn.pass':
    '<b>Passez le reste</b> à un voisin\u00a0: à gauche aux âges I et III, à droite à l’âge II.',
  'turn.caption':
    'Le coût pend au ruban, et l’effet est sous l’image. Sans ruban, la carte est gratuite.',
  paying: 'Payer',
  'paying.own':
    '<b>Les ressources ne s’épuisent pas.</b> Vos cartes et votre merveille les produisent à chaque tour, sans jamais les stocker.',
  'paying.trade':
    'Ce qui manque <b>s’achète à un voisin</b> qui le produit, {price} pièces l’unité. Il ne peut pas refuser, et s’en sert quand même.',
  'paying.chain':
    'Certaines cartes en rendent d’autres <b>gratuites</b> à l’âge suivant\u00a0: c’est un chaînage.',
  'paying.caption': 'Avec la première dans votre cité, la seconde ne coûte rien.',
  colours: 'Les couleurs',
  'colour.brown': 'Marron\u00a0: bois, pierre, argile ou minerai.',
  'colour.grey': 'Gris\u00a0: verre, papyrus ou tissu.',
  'colour.blue': 'Bleu\u00a0: des points, tout simplement.',
  'colour.yellow': 'Jaune\u00a0: des pièces, des ressources ou des achats moins chers.',
  'colour.red': 'Rouge\u00a0: des boucliers, pour les conflits.',
  'colour.green': 'Vert\u00a0: des symboles, qui valent plus ensemble.',
  'colour.purple': 'Violet, à l’âge III\u00a0: des points selon votre cité ou ses voisines.',
  'colour.black': 'Noir\u00a0: les autres joueurs perdent des pièces.',
  wonder: 'Votre merveille',
  'wonder.face':
    'Choisissez d’abord sa <b>face A ou B</b>. La face A est en général la plus simple.',
  'wonder.stages':
    'Ses étages se bâtissent <b>dans l’ordre</b>, à n’importe quel âge. Vous payez le coût de l’étage, et la carte dépensée n’a aucun effet.',
  'wonder.discard':
    'Halicarnasse, comme le leader Salomon, permet de construire gratuitement <b>une carte de la défausse</b>, à la fin du tour.',
  leaders: 'Leaders',
  'leaders.draft':
    'Avant l’âge I, gardez un leader sur {count} et passez les autres à droite, jusqu’à en avoir {count}.',
  'leaders.play':
    '<b>Avant chaque âge, jouez-en un</b>\u00a0: recrutez-le pour son prix en pièces, dépensez-le pour un étage, ou défaussez-le pour {coins} pièces.',
  'leaders.bury':
    'Abou Simbel <b>enterre</b> un leader recruté\u00a0: il perd son effet, et vaut le double de son prix en points.',
  losses: 'Conflits et dettes',
  'losses.war':
    'À la fin de chaque âge, <b>comparez vos boucliers</b> à ceux de chaque voisin. Un seul d’avance suffit, et une égalité ne donne rien.',
  'losses.black':
    'Une carte noire fait perdre des pièces aux autres. Chaque pièce non payée devient <b>une dette, à −1 point</b>.',
  'losses.after': 'Après',
  'losses.more': 'Plus de boucliers',
  'losses.fewer': 'Moins de boucliers',
  score: 'Le décompte',
  'score.sum':
    'Après l’âge III, additionnez <b>conflits, merveille, cartes et leaders</b>, plus 1 point pour 3 pièces, moins vos dettes.',
  'score.science':
    'En <b>science</b>, chaque symbole vaut son nombre au carré, et chaque série des trois ajoute {set} points.',
  'score.tie': 'Les pièces départagent.',
  mistakes: 'Les pièges',
  'mistakes.twice': 'On ne construit <b>jamais deux cartes du même nom</b>.',
  'mistakes.late':
    'Ce que vous gagnez pendant un tour <b>ne sert qu’au suivant</b>, pièces comprises.',
  'mistakes.sale':
    'Un voisin ne vend que la ressource de sa merveille et celles de ses cartes <b>marron et grises</b>. L’âge III n’en contient plus.',
  'mistakes.gift':
    '<b>Regardez ce que vous passez.</b> Une carte dépensée pour un étage n’ira pas chez le voisin.',
  'legend.raw': 'Matières premières',
  'legend.goods': 'Produits manufacturés',
  'legend.science': 'Symboles scientifiques',
  'legend.signs': 'Jetons et signes',
  'sign.coins': 'Pièces',
  'sign.points': 'Points',
  'sign.shields': 'Boucliers',
  'sign.won': 'Conflit gagné',
  'sign.lost': 'Conflit perdu',
  'sign.stage': 'Étage de merveille',
  'sign.victory': 'Par victoire',
  'sign.defeat': 'Par défaite',
  'sign.purse': 'Par lot de 3 pièces',
  'sign.chain': 'Chaînage',
  'sign.leader': 'Leader',
  'sign.build': 'Construire',
  'sign.choosing': 'Choisit encore',
  'legend.formulas': 'Lire un effet',
  'formula.choice': 'Barre\u00a0: au choix',
  'formula.discount': 'Chevrons\u00a0: les voisins',
  'formula.per': 'Croix\u00a0: pour chaque',
  'formula.set': 'Série',
  'formula.rebate': 'Rabais',
  'formula.bonus': 'Flèche\u00a0: à chaque fois',
  'formula.loss': 'Perte',
  'legend.powers': 'Pouvoirs écrits en un mot',
  age: 'Âge {age}',
  face: 'Face {face}',
  'family.guilds': 'Guildes',
  'family.black': 'Cartes noires',
  'family.wonders': 'Merveilles',
});
