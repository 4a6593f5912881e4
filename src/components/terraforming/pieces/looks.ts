import { gameIcon } from '../../../catalogue/gameIcon';
import type { Parameter, Tag } from '../../../catalogue/terraforming/vocabulary';
import { type Thing } from '../../../catalogue/terraforming/words';

export interface Look {
  color: string;
  icon?: string;
  /** Written in place of a drawing. */
  sign?: string;
}

export const THING_LOOKS: Record<Thing, Look> = {
  money: { color: '#FFD34E', sign: 'M€' },
  steel: { color: '#D3A172', icon: gameIcon('i-beam') },
  titanium: { color: '#C3CCDD', icon: gameIcon('round-star') },
  plant: { color: '#86D464', icon: gameIcon('three-leaves') },
  energy: { color: '#CFA0FF', icon: gameIcon('electric') },
  heat: { color: '#FF8566', icon: gameIcon('fire') },
  animal: { color: '#9AD98A', icon: gameIcon('paw-print') },
  microbe: { color: '#C5E06B', icon: gameIcon('bubbles') },
  floater: { color: '#FFE08A', icon: gameIcon('air-balloon') },
  science: { color: '#F4F1FF', icon: gameIcon('atom') },
  fighter: { color: '#C3CCDD', icon: gameIcon('starfighter') },
  asteroid: { color: '#D9B9A0', icon: gameIcon('asteroid') },
  preservation: { color: '#F0B27A', icon: gameIcon('mountaintop') },
  card: { color: '#FBF1DC', icon: gameIcon('poker-hand') },
};

export const TAG_LOOKS: Record<Tag, Look> = {
  building: { color: '#D3A172', icon: gameIcon('house') },
  space: THING_LOOKS.titanium,
  science: THING_LOOKS.science,
  power: THING_LOOKS.energy,
  earth: { color: '#7CC4F5', icon: gameIcon('earth-africa-europe') },
  jovian: { color: '#F0B27A', icon: gameIcon('jupiter') },
  venus: { color: '#FFE08A', icon: gameIcon('female') },
  plant: THING_LOOKS.plant,
  microbe: THING_LOOKS.microbe,
  animal: THING_LOOKS.animal,
  city: { color: '#D9DDE8', icon: gameIcon('modern-city') },
  wild: { color: '#FFFFFF', sign: '?' },
  event: { color: '#FFB0A0', icon: gameIcon('plain-arrow') },
};

export const TRACK_LOOKS: Record<Parameter, Look> = {
  temperature: { color: '#FF8566', sign: '°C' },
  oxygen: { color: '#86D464', sign: 'O₂' },
  oceans: { color: '#7CC4F5', icon: gameIcon('water-drop') },
  venus: TAG_LOOKS.venus,
};

export const MILESTONE_LOOK: Look = { color: '#FFE08A', icon: gameIcon('flying-flag') };
export const AWARD_LOOK: Look = { color: '#CFA0FF', icon: gameIcon('trophy-cup') };
