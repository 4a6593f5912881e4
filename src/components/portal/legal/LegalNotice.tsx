import type { ReactElement } from 'react';
import { GAMES } from '../../../catalogue/games';
import { Facts, LegalPage, type LegalProps } from './LegalPage';

const GAME_CREDITS = Object.fromEntries(
  Object.values(GAMES).flatMap(({ title, credit }) => (credit ? [[title, credit]] : [])),
);

export function LegalNotice({ publisher = {} }: LegalProps): ReactElement {
  return (
    <LegalPage title="Mentions légales">
      <h2>Éditeur du site</h2>
      <Facts
        facts={{
          Nom: publisher.name,
          'Forme juridique': publisher.legalForm,
          Adresse: publisher.address,
          Immatriculation: publisher.registration,
          'Direction de la publication': publisher.director,
          'E-mail': publisher.email,
          Téléphone: publisher.phone,
          Hébergeur: publisher.hosting,
        }}
      />
      <h2>Les jeux de plateau</h2>
      <p>
        Ce site propose des adaptations non officielles, sans lien avec les éditeurs des jeux dont
        elles reprennent les règles. Il n’emploie ni leurs illustrations ni les textes de leurs
        cartes. Les noms des jeux appartiennent à leurs titulaires.
      </p>
      <Facts facts={GAME_CREDITS} />
      <h2>Icônes et polices</h2>
      <p>
        Les icônes et les silhouettes viennent de{' '}
        <a href="https://game-icons.net">game-icons.net</a> (Lorc, Delapouite et leurs
        contributeurs), sous licence{' '}
        <a href="https://creativecommons.org/licenses/by/3.0/deed.fr">CC BY 3.0</a> ; elles ont été
        recolorées. Les polices Barlow Semi Condensed (Jeremy Tribby) et Grenze (Omnibus-Type) sont
        sous licence SIL Open Font License 1.1.
      </p>
    </LegalPage>
  );
}
