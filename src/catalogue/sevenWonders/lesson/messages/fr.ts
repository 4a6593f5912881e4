import { compiled } from '../../../language/compiled';

/** What the guide says at each step of the guided game. The figures are those of its recording. */
export const messages = compiled({
  goal: 'Bâtissez une cité antique, <b>une carte à la fois</b>, en trois âges de six tours. Monuments, science, armée, merveille\u00a0: tout donne des points, et le plus gros total gagne.',
  face: 'Votre <b>merveille</b> est Gizeh. Elle produit une pierre, et ses étages donneront des points. La face A est la plus simple.',
  resource:
    'À chaque tour, tout le monde choisit <b>une carte</b>. Les brunes et les grises produisent des <b>ressources</b>\u00a0: le Métier à tisser fait du tissu.',
  cost: 'Les mains ont tourné\u00a0! Le ruban d’une carte est son <b>coût</b>\u00a0: ici, un tissu. Vous l’avez, et une ressource <b>ne s’épuise jamais</b>.',
  discard:
    'Rien d’utile, ou besoin d’argent\u00a0? <b>Défaussez</b> une carte pour <b>3 pièces</b>. Votre voisin ne la recevra pas.',
  trade:
    'Il vous manque un papyrus, mais Bot vert en produit. <b>Achetez-le 2 pièces</b>\u00a0: un voisin ne peut pas refuser.',
  choice:
    'Certaines cartes coûtent une pièce. L’Exploitation donne <b>un bois ou une pierre</b>, au choix, à chaque tour.',
  stage:
    'Avec deux pierres, bâtissez un <b>étage de merveille</b>\u00a0: 3 points. Il prend une carte, n’importe laquelle, qui perd son effet.',
  conflict:
    'Fin de l’âge I\u00a0: sur le plateau, comparez vos <b>boucliers</b> à ceux des voisins. Bot vert en a un, vous aucun\u00a0: +1 pour lui, −1 pour vous.',
  chain:
    'Certaines cartes en offrent d’autres\u00a0: c’est un <b>chaînage</b>. Grâce à votre Officine, le Dispensaire est <b>gratuit</b>.',
  loss: 'Bot vert a bâti une <b>carte noire</b>, qui vous coûte une pièce. Payez\u00a0: une dette vous ferait perdre 1 point.',
  army: 'Dernier tour de l’âge II. Bot vert a 3 boucliers, vous 2. Cette carte <b>rouge</b> en ajoute 2, juste avant le conflit.',
  victory:
    'Vous battez vos deux voisins\u00a0! Une victoire vaut <b>3 points</b> à l’âge II, et <b>5</b> à l’âge III, qui commence.',
  science:
    'Les <b>vertes</b> se renforcent\u00a0: 2 symboles pareils font 4 points, 3 en font 9, et trois différents en ajoutent 7. Voici votre troisième compas.',
  score:
    'Tout s’additionne, et 3 pièces font 1 point. Les bots ont misé sur les <b>bleues</b> et les <b>guildes</b> violettes, mais votre science gagne\u00a0!',
  farewell:
    'Prenez vos <b>ressources tôt</b>\u00a0: l’âge III n’en a plus. D’autres tables ajoutent des leaders, des cartes payées en pièces avant chaque âge.',
});
