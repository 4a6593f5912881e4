import { compiled } from '../../../language/compiled';

/** What the guide says at each step of the guided game. The figures are those of its recording. */
export const messages = compiled({
  goal: 'Vous dirigez une compagnie d’électricité. Achetez des <b>centrales</b>, du <b>combustible</b> et des <b>villes</b>\u00a0: celui qui alimente le plus de villes à la fin gagne.',
  plants:
    'Chaque tour s’ouvre par des <b>enchères</b>. Le numéro d’une centrale est sa mise à prix. Celle-ci brûle 2 charbons pour alimenter 1 ville.',
  pass: 'Bot bleu en offre déjà 5. Vos 50\u00a0Elektro doivent tout payer\u00a0: <b>passez</b>, une autre centrale va venir.',
  raise:
    'Bot vert propose la 5, qui brûle du charbon <b>ou</b> du pétrole. <b>Surenchérissez</b>\u00a0: le dernier en lice l’emporte.',
  fuel: 'Elle est à vous\u00a0! Il lui faut <b>2 combustibles</b> par tour. Les prix montent quand le marché se vide, et Bot bleu s’est servi avant vous.',
  firstCity:
    'Il vous faut des clients. Votre <b>première ville</b> coûte 10, où vous voulez. Bot bleu est à Paris\u00a0: le Sud est libre.',
  stop: 'Vous pourriez continuer, mais votre centrale n’alimente qu’<b>une ville</b>. Gardez votre argent.',
  board:
    'Voilà votre maison sur le <b>plateau</b>. Les bots se partagent Paris. Le nombre sur chaque ligne est le prix de la liaison.',
  power:
    'Fin du tour\u00a0: brûlez votre charbon. <b>Plus vous alimentez de villes, plus vous gagnez</b>\u00a0: 22\u00a0Elektro pour une.',
  order:
    'Vous voilà payé. Bot vert mène avec deux villes, mais <b>le meneur se sert en dernier</b>, en combustible comme en villes.',
  open: 'Une seule centrale par tour, et les bots ont la leur. À vous d’<b>ouvrir l’enchère</b>\u00a0: personne ne peut plus monter.',
  link: 'Tour 3. Une nouvelle ville coûte 10, <b>plus la liaison</b> depuis votre réseau. Toulon n’est qu’à 3 de Marseille.',
  duel: 'Tour 4. Bot bleu vous dispute la 32, qui alimente <b>6 villes</b>. Une grosse centrale mérite qu’on insiste.',
  scrap:
    'Gagné\u00a0! Mais on ne garde que <b>trois centrales</b>. Séparez-vous de la plus faible.',
  fold: 'Tour 5. Vos centrales suffisent pour 12 villes, et vous en avez 4. <b>N’achetez rien</b>\u00a0: l’argent ira aux villes.',
  secondAge:
    'Un réseau compte 7 villes\u00a0: c’est l’<b>âge II</b>, et chaque ville accepte un deuxième joueur. Pour vos 6 villes, la 32 suffit.',
  lastCity:
    'Tour 9. Une <b>17<sup>e</sup> ville</b> met fin à la partie. N’y allez que si vous en alimentez plus que les autres\u00a0: c’est le cas.',
  finish: 'Vous avez 17 villes, et le combustible pour toutes. Il ne reste qu’à <b>terminer</b>.',
  score:
    'Seules comptent les <b>villes alimentées</b>\u00a0: 17 contre 16, vous gagnez\u00a0! Bot vert en a relié 13, mais n’en éclaire que 10.',
  farewell:
    'Faites grandir <b>centrales et villes au même rythme</b>, et gardez toujours de quoi acheter le combustible.',
});
