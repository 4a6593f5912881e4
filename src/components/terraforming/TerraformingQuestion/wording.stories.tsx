import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { kindOf } from '../../../protocol/action';
import type { TerraformingAction } from '../../../protocol/terraforming';
import { moments } from '../moments';
import { TerraformingQuestion, type TerraformingQuestionProps } from './TerraformingQuestion';

const meta = { title: 'Terraforming/Confirmations/Wording' } satisfies Meta;
export default meta;

const about = moments.question;
const filled = (
  props: TerraformingQuestionProps,
  inputs: TerraformingAction,
): TerraformingQuestionProps => ({ ...props, action: { ...props.action, ...inputs } });

const QUESTIONS: [TerraformingQuestionProps, string][] = [
  [about('corpo-choice'), 'Diriger Viron ?'],
  [
    filled(about('prelude'), { preludes: ['great-aquifer', 'mining-operations'] }),
    'Garder Aquifère géant et Opérations minières ?',
  ],
  [about('draft'), 'Drafter Avant-poste de recherche ?'],
  [about('valley-trust'), 'Jouer le prélude Aquifère géant ?'],
  [
    about('late-game', (action) => kindOf(action) === 'ActionChauffer'),
    'Monter la température pour 8 chaleurs ?',
  ],
  [
    about('turn-huge-hand', (action) => action.objectives),
    'Prendre l’objectif Terraformeur pour 8 M€ ?',
  ],
  [
    filled(
      about('turn', (action) => action.soldCardIds),
      { soldCardIds: ['bushes', 'fish'] },
    ),
    'Vendre Buissons et Poissons pour 2 M€ ?',
  ],
  [about('turn-no-money', (action) => kindOf(action) === 'ActionPass'), 'Finir votre tour ?'],
  [about('payment', (action) => action.cancel), 'Annuler ce paiement ?'],
  [about('revendication-terrain'), 'Réserver la case A2 ?'],
  [about('predator'), 'Retirer 1 animal de Bétail, chez joueur2 ?'],
  [about('remove-flotteur'), 'Retirer 1 flotteur de Précipitations forcées ?'],
  [about('azote-titan'), 'Ajouter 2 flotteurs sur Navettes de Titan ?'],
  [about('isolation'), 'Échanger 1 chaleur de production contre 1 M€ de production ?'],
  [about('consult-deck'), 'Acheter Énergie nucléaire pour 3 M€ ?'],
  [about('discard'), 'Défausser Cité à coupole ?'],
  [about('discard', (action) => !action.cardId), 'Ne défausser aucune carte ?'],
  [about('select-from-deck'), 'Garder Géant de glace ?'],
  [about('main-doeuvre-robotique'), 'Copier la production de la carte Industries polaires ?'],
  [about('reduce-any', (action) => !action.victimId), 'Ne viser personne ?'],
  [about('choice'), 'Choisir « Ajoutez 1 microbe ici » ?'],
];

/** The confirmations that have no story of their own. */
export const EveryOtherQuestion: StoryObj = {
  render: () => (
    <ul>
      {QUESTIONS.map(([props, text]) => (
        <li key={text}>
          <TerraformingQuestion {...props} />
        </li>
      ))}
    </ul>
  ),
  async play({ canvas }) {
    const items = canvas.getAllByRole('listitem');
    for (const [index, [, text]] of QUESTIONS.entries())
      await expect(items[index]).toHaveTextContent(text);
  },
};
