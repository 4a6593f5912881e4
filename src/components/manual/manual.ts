import type { ReactNode } from 'react';
import type { GameKey } from '../../protocol/games';
import type { Catalogue } from '../language/catalogue';
import type { ScreenText } from '../language/screenText';

/** An icon or a piece, and what it means. */
export interface LegendEntry {
  /** Left out for a sign that is a word. */
  icon?: ReactNode;
  name: string;
  text?: string;
}

export interface LegendGroup {
  title: string;
  /** What holds for the whole group. */
  text?: string;
  entries: LegendEntry[];
}

/** One subject of the rules. */
export interface ManualPart {
  title: string;
  lead?: ReactNode;
  points?: ReactNode[];
  /** The points are steps, and are numbered. */
  isOrdered?: boolean;
  entries?: LegendEntry[];
  /** Drawn with the game's own components. */
  figure?: ReactNode;
  caption?: string;
}

export interface ListedCard {
  id: string;
  name: string;
  /** Its kind, price and requirement, in a line. */
  facts: string;
  text: string;
  /** Sized by `--card-width`. */
  picture: ReactNode;
  /** What a tap enlarges. A picture without it takes the whole row, and spells its own text out. */
  enlarged?: ReactNode;
}

export interface CardFamily {
  name: string;
  cards: ListedCard[];
}

/** A game's rules in one language. */
export interface ManualContent<Part extends string = string> {
  /** In reading order. */
  parts: Record<Part, ManualPart>;
  legend: LegendGroup[];
  families: CardFamily[];
}

/** All that the rules page knows of a game. */
export interface Manual<Part extends string = string, GameWords = unknown, OwnWords = unknown> {
  key: GameKey;
  /** The game's messages, which name its pieces and cards. */
  catalogue: Catalogue<GameWords>;
  /** The sentences of the rules. */
  prose: Catalogue<OwnWords>;
  /** The part that explains each phase. */
  partOf: Record<string, NoInfer<Part>>;
  write: (t: ScreenText<GameWords>, prose: ScreenText<OwnWords>) => ManualContent<Part>;
}

/** Checks a description against its own parts and catalogues, then forgets their types. */
export function defineManual<Part extends string, GameWords, OwnWords>(
  manual: Manual<Part, GameWords, OwnWords>,
): Manual {
  return manual as unknown as Manual;
}
