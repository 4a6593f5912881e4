import { compiled } from '../../../language/compiled';

/** What the guide says at each step of the guided game. The figures are those of its recording. */
export const messages = compiled({
  goal: 'Menez une civilisation depuis l’Antiquité. Nourriture, ressources, science et armées ne sont que des moyens\u00a0: <b>la plus grande culture</b> gagne. Voici la partie courte.',
  row: 'Les cartes se prennent dans la <b>rangée</b>, pour 1, 2 ou 3 <b>actions civiles</b> selon leur place. À la première manche, on ne fait rien d’autre.',
  stocks:
    'Voici <b>culture, science, nourriture et ressources</b>, avec ce qu’un tour y ajoute. Puis les actions civiles et militaires qui vous restent.',
  production:
    'À la fin de votre tour, vos ouvriers <b>produisent</b>\u00a0: 2 de nourriture aux fermes, 2 ressources aux mines et 1 de science au laboratoire.',
  mine: 'Vous avez 4 actions civiles par tour. <b>Construire</b> demande des ressources et un ouvrier inutilisé. Une mine de plus\u00a0: 1 ressource de plus par tour.',
  leader:
    'En main, une carte ne fait rien. Jouez votre <b>dirigeant</b>\u00a0: Aristote donne 1 de science chaque fois que vous prenez une technologie.',
  grow: 'Vous n’avez plus d’ouvrier inutilisé. La nourriture <b>augmente votre population</b>\u00a0: ce nouvel ouvrier en coûte 2.',
  wonder:
    'Une <b>merveille</b> va droit sur votre chantier, une seule à la fois. Elle se passe d’ouvrier, et vous la paierez étape par étape.',
  draw: 'Vos actions civiles sont épuisées. Chaque <b>action militaire</b> restante fait piocher une carte militaire, 3 au plus\u00a0: vous en aurez 2.',
  politics:
    'Le tour s’ouvre par une <b>action politique</b>. Préparez un événement ou un territoire\u00a0: vous gagnez de la culture, et un autre <b>événement</b> survient.',
  event:
    'Cet <b>événement</b> fait une offre à chacun. Bâtissez un <b>temple</b> pour 2 ressources au lieu de 3\u00a0: 1 de culture par tour et 1 de bonheur.',
  appetite:
    'Grandissez encore. Un peuple plus nombreux a son prix\u00a0: il <b>mangera</b> 1 de nourriture par tour, et le prochain ouvrier en coûtera 3.',
  happiness:
    'Il veut aussi du <b>bonheur</b>\u00a0: 1/1, c’est juste assez. S’il en manque plus que d’ouvriers inutilisés, un <b>soulèvement</b> arrête la production.',
  technology:
    'Les <b>technologies</b> offrent de meilleurs bâtiments, fermes, mines et unités. Prenez les Chevaliers\u00a0: Aristote vous donne 1 de science.',
  develop:
    'Manche 4\u00a0: vous avez 7 de <b>science</b>. Dépensez-en 5 pour <b>développer</b> les Chevaliers, et vous pourrez en recruter.',
  corruption:
    'Trop de nourriture et de ressources en réserve, c’est la <b>corruption</b>. Si votre tour finissait maintenant, vous perdriez 2 ressources.',
  stage:
    'Mieux vaut les dépenser. La première <b>étape</b> des Jardins suspendus coûte 2 ressources, et la corruption disparaît.',
  discard:
    'En fin de tour, vous ne gardez pas plus de <b>cartes militaires</b> que vous n’avez d’actions militaires par tour\u00a0: 2. Défaussez les autres.',
  strength:
    'Manche 5. Une unité coûte une <b>action militaire</b> et donne de la <b>force</b>. Événements et rivaux frappent les faibles\u00a0: passez de 1 à 3.',
  gardens:
    'Une merveille n’agit qu’une fois <b>achevée</b>. Cette dernière étape vous donne 1 de culture par tour et 2 de bonheur.',
  actionCard:
    'Manche 6. Une <b>carte d’action</b> ne sert qu’une fois. Développez le Fer avec la Percée, qui vous rend 2 de science.',
  upgrade:
    '<b>Améliorez</b> une mine de Bronze en Fer, en ne payant que la différence\u00a0: 3 ressources. Le même ouvrier produit 2 au lieu de 1.',
  colony:
    'Manche 7. Un territoire révélé part aux <b>enchères</b>. Misez 2 de force\u00a0: qui l’emporte sacrifie les unités envoyées, et gagne une <b>colonie</b>.',
  pact: 'Manche 8. Proposer un <b>pacte</b> est aussi une action politique. S’il est accepté, celui-ci vous fera changer 1 de nourriture en 1 ressource par tour.',
  government:
    'Refusé\u00a0! Changez de <b>gouvernement</b>\u00a0: une <b>révolution</b> prend toutes vos actions civiles, mais la Théocratie coûte alors 1 de science au lieu de 6.',
  tactic:
    'Manche 11. Une <b>tactique</b> groupe vos unités en <b>armées</b>. Vos trois Chevaliers font une Cavalerie lourde\u00a0: 4 de force en plus.',
  attack:
    'Manche 12. L’action politique peut être une <b>agression</b> contre plus faible, qui se défend avec ses cartes. Visez une colonie, à 11 contre 3.',
  war: 'Manche 13. Une <b>guerre</b> se résout à votre prochain tour\u00a0: le rival a le temps de s’armer. Plus l’écart de force est grand, plus le vainqueur prend.',
  ages: 'Un <b>âge</b> finit avec sa pioche. La partie courte s’achève avec le II, la complète avec le III. À cette <b>dernière manche</b>, seule la culture compte.',
  score:
    'La plus grande <b>culture</b> l’emporte, et c’est la vôtre\u00a0: 100, dont 79 produits tour après tour.',
  farewell:
    'Développez d’abord <b>ressources et science</b>, gardez un peuple nourri et heureux, ne soyez jamais distancé en <b>force</b>, et passez à temps à la culture.',
});
