import { compiled } from '../../../language/compiled';

/** What the guide says at each step of the guided game. The figures are those of its recording. */
export const messages = compiled({
  goal: 'Faites le tour de la cité du Soleil avant l’Éclipse. Il n’y a pas de dés\u00a0: <b>vous choisissez votre case</b>, et chacune offre une action. Celui qui a le plus de points gagne.',
  advance:
    'À votre tour, avancez de <b>2, 3 ou 4 cases</b>. Seule compte celle où vous vous arrêtez.',
  barracks:
    'Votre première <b>caserne</b> est gratuite, et va où vous voulez. Elle vaut 2 points, et 2 or chaque fois qu’un pion s’y arrête.',
  eclipse:
    'Sur le <b>plateau</b>, voyez les pions et les casernes. Quand tout le monde a joué, l’<b>Éclipse</b> avance d’un pas. Au 30<sup>e</sup>, la partie s’arrête.',
  toRuby:
    'Regardez ce qu’offrent les trois cases à portée. L’une d’elles donne des points tout de suite.',
  ruby: 'Un <b>rubis</b> vaut 4 points. Le premier est offert\u00a0; ensuite, il coûte 1 bronze par rubis que vous avez.',
  toMarket:
    'Bot vert a déjà construit un bâtiment. Pour en faire autant, il faut des <b>cartes</b>\u00a0: elles se vendent au Marché.',
  buy: 'Achetez jusqu’à deux cartes de la <b>rivière</b>. Leur <b>place</b> fait leur prix\u00a0: 0 or, puis 1, puis 2, et ainsi de suite.',
  card: '<b>Avant d’avancer</b>, vous pouvez jouer une carte action. L’Ibis donne un papyrus et une carte.',
  pick: 'Grâce à l’Ibis, prenez <b>n’importe quelle carte</b> de la rivière, sans payer.',
  toAltar:
    'Il vous reste à avancer. Chaque carte porte le <b>symbole d’un dieu</b>, et trois des vôtres ont le même\u00a0: cela va servir.',
  sacrifice:
    'Offrez aux dieux <b>3 cartes au même symbole</b>, ou 4 toutes différentes. Ainsi, aucune carte n’est inutile.',
  favour:
    'En retour\u00a0: 6 points, ou la <b>faveur</b> du dieu. Si tôt dans la partie, l’or de Bastet rapportera davantage.',
  produce:
    'Tour 6\u00a0: votre caserne vous verse 2 or. Une case <b>Production</b> donne 5 de la ressource de son côté, ou 3 d’une autre. Essayez le fer.',
  replay:
    'Voilà à quoi sert le fer\u00a0: payez-en 3 <b>avant d’avancer</b>, et vous jouerez <b>deux fois</b> de suite.',
  pray: 'Votre second déplacement mène au <b>Temple</b>. Chaque <b>foi</b> coûte 3 or et vaut 1 point. Les deux plus pieux auront un bonus.',
  steal:
    'Tour 9. La case <b>Éclipse</b> rapproche la fin d’un pas, et vous laisse <b>voler</b> un rival. Ce bois servira à construire.',
  construct:
    'Un <b>bâtiment</b> se construit au Chantier ou, comme ici, par une carte. Le Port vaut 3 points, et 3 de plus par arrêt au Départ.',
  start:
    'Vous voilà pile sur le <b>Départ</b>\u00a0: 20 or, et les points du Port. Passer dessus ne rapporte rien.',
  sell: 'Tour 26\u00a0: la fin approche, et vos stocks ne vaudront rien. Le Marché donne <b>5 points pour 10</b> bois, papyrus ou fers.',
  score:
    'L’Éclipse est totale. Aux points gagnés en jeu s’ajoutent <b>bâtiments, foi, rubis et casernes</b>. Votre foi l’emporte\u00a0!',
  farewell:
    'On ne peut pas tout faire\u00a0: choisissez <b>deux ou trois façons de marquer</b>, et regardez toujours un coup plus loin.',
});
