import { compiled } from '../../../language/compiled';

/** The rules of Heliopolis, besides the sentences of its Règles tab. */
export const messages = compiled({
  'goal.lead':
    'Vous faites le tour de la cité du Soleil pendant que l’Éclipse avance. Quand elle est totale, <b>celui qui a le plus de points gagne</b>.',
  'goal.choice':
    'Il n’y a pas de dé\u00a0: <b>vous choisissez votre case</b> parmi celles qui sont devant vous, et chacune offre une action.',
  'goal.ways':
    'Certaines cases donnent des ressources. D’autres les changent en points\u00a0: <b>bâtiments, foi, rubis, casernes, ventes et sacrifices</b>. Choisissez deux ou trois de ces voies.',
  'goal.start':
    'Vous partez avec {cards} cartes secrètes, {materials} de chaque matériau et {gold} or, plus 1 or par joueur placé avant vous.',
  'goal.caption':
    'On part de la case 0, dans le sens des aiguilles d’une montre. Plusieurs pions peuvent partager une case.',
  'turn.caption': 'Ces deux cartes action changent votre déplacement.',
  resources: 'Produire et vendre',
  'resources.lead':
    'L’or achète les cartes et la foi. Les quatre matériaux paient les bâtiments, et chacun a son emploi\u00a0: le bois pour les casernes, le bronze pour les rubis, le fer pour rejouer, le papyrus pour acheter plus de cartes.',
  'resources.sale': 'Où vendre',
  'resources.lot': 'Un lot de {size}',
  'resources.caption': 'Un lot peut mêler les trois matériaux.',
  cards: 'Les cartes et le Marché',
  'cards.lead':
    'La <b>rivière</b> est la rangée de {size} cartes à vendre. On les achète au Marché, et certaines actions en offrent une.',
  'cards.caption': 'Le début de la rivière\u00a0: la première carte est gratuite.',
  building: 'Bâtiments, casernes, rubis',
  'building.lead':
    'Tous trois valent des points à la fin. Une caserne se pose sur la case de votre choix\u00a0: visez-en une où l’on s’arrête souvent.',
  square: 'Case {name}',
  'building.caption':
    'Outre ses points, un bâtiment rapporte souvent à chaque arrêt sur un type de case, ou en fin de partie.',
  gods: 'La foi et les dieux',
  'gods.lead':
    'La foi ne se dépense jamais\u00a0: elle vaut des points, et chaque tranche de {faith} grossit vos productions. Un sacrifice donne une valeur aux cartes dont vous ne voulez pas.',
  'gods.caption': 'Trois cartes d’Horus\u00a0: {points} points, ou {favour}.',
  eclipse: 'L’Éclipse et la fin',
  'eclipse.lead':
    'L’Éclipse avance d’un pas chaque fois que tout le monde a joué. Elle en compte {two} à deux joueurs, {four} à quatre. Le dernier termine la partie, et chacun a donc joué autant de tours.',
  'eclipse.caption': 'Chaque rayon allumé est un pas qui reste.',
  'score.each': 'À la fin',
  'score.worth': 'Vaut',
  mistakes: 'Les pièges',
  'mistakes.passing':
    '<b>Passer sur une case ne donne rien</b>, pas même sur le Départ. Seul l’arrêt compte.',
  'mistakes.stock':
    '<b>L’or et les matériaux ne valent aucun point</b> à la fin. Dépensez-les ou vendez-les à temps.',
  'mistakes.building':
    '<b>Acheter un bâtiment ne le construit pas.</b> Il attend dans votre main un Chantier, et son prix.',
  'mistakes.barracks':
    '<b>La caserne d’un rival ne vous coûte rien</b>\u00a0: c’est la banque qui le paie.',
  'mistakes.iron': '<b>Le fer pour rejouer se paie avant d’avancer</b>, pas après.',
  'legend.goods': 'Ce que l’on gagne',
  'good.GOLD': 'Achète les cartes et la foi.',
  'good.WOOD': 'Paie les casernes et les bâtiments.',
  'good.PAPYRUS': 'Lève la limite du Marché, et paie les bâtiments.',
  'good.FER': 'Fait rejouer, et paie les bâtiments.',
  'good.BRONZE': 'Paie les rubis et les bâtiments.',
  'good.FAITH': 'Vaut des points, et grossit la production.',
  'good.RUBY': 'Valent des points à la fin.',
  'good.CARD': 'À tirer de la pioche.',
  'good.POINTS': 'Le plus grand total gagne.',
  'legend.squares': 'Sur le plateau, une case Production montre le matériau de son côté.',
  'legend.gods': 'Les dieux',
  'legend.symbols': 'Chaque carte porte le symbole de l’un d’eux, qui compte pour les sacrifices.',
  'legend.favour': 'Sa faveur\u00a0: {goods}.',
  'legend.errands': 'Sur les cartes action',
  'family.action': 'Actions',
  'family.building': 'Bâtiments',
  copies: '{count} exemplaires',
});
