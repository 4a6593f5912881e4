import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { describeEffect, describeStage } from '../../../catalogue/sevenWonders/describe';
import { findWonder } from '../../../catalogue/sevenWonders/wonders';
import type { Face, WireWonder } from '../../../protocol/sevenWonders';
import { Glyph } from '../../ui/Glyph/Glyph';
import { Scene } from '../../ui/Scene/Scene';
import { WONDER_ART } from '../art';
import { EffectTokens } from '../EffectTokens/EffectTokens';
import { Cost } from '../pieces/pieces';
import { type Text, useText } from '../text';
import { wonderTitleOf } from '../view';
import styles from './WonderBanner.module.scss';

export interface WonderBannerProps {
  /** As the server sends it. Its `idname` finds the stages in the catalogue. */
  wonder: WireWonder;
  /** Without a face, no floor is drawn. */
  face?: Face;
  /** How many floors are built. */
  built?: number;
  /** Whose it is, for motion to find it. */
  owner?: string;
  /** Replaces the wonder's name. */
  title?: ReactNode;
  /** The line under the title. */
  caption?: ReactNode;
  /** Figures, under the caption. */
  children?: ReactNode;
  /** `turn` folds to a strip on a short screen; `tile` heads a city on the board. */
  variant?: 'full' | 'turn' | 'tile';
}

function floorsOf(
  t: Text,
  wonder: WireWonder,
  face: Face,
): { label: string; content: ReactNode }[] {
  const stages = findWonder(wonder.idname)?.[face].stages;
  if (!stages) {
    const floors = wonder[`face${face}`]?.floors ?? [];
    return floors.map(({ description }, index) => ({
      label: description ?? '',
      content: t('stage.number', { number: index + 1 }),
    }));
  }
  return stages.map((stage) => ({
    label: describeStage(t, stage),
    content: (
      <>
        <span className={styles.cost}>
          <Cost cost={stage.cost} />
        </span>
        <EffectTokens effect={stage.effect} />
      </>
    ),
  }));
}

/** A wonder's picture over its floors. It is made of spans, so that a button can hold it. */
export function WonderBanner({
  wonder,
  face,
  built = 0,
  owner,
  title,
  caption,
  children,
  variant = 'full',
}: WonderBannerProps): ReactElement {
  const t = useText();
  const start = face && findWonder(wonder.idname)?.[face].effect;
  return (
    <span className={clsx(styles.banner, styles[variant])} data-spot={owner && `wonder:${owner}`}>
      <span className={styles.picture}>
        <Scene
          sky="rose"
          {...WONDER_ART[wonder.idname]}
          seed={wonder.idname}
          ratio={7}
          sunAt={0.64}
          className={styles.scene}
        />
        <span className={styles.titles}>
          <b className={styles.title}>{title ?? wonderTitleOf(t, wonder)}</b>{' '}
          <span className={styles.caption}>{caption}</span>
        </span>{' '}
        <span className={styles.figures}>
          {children}
          {start && (
            <span className={styles.start} role="img" aria-label={describeEffect(t, start)}>
              <EffectTokens effect={start} />
            </span>
          )}
        </span>
      </span>
      {face && (
        <span className={styles.floors}>
          {floorsOf(t, wonder, face).map(({ label, content }, index) => (
            <span
              key={index}
              role="img"
              aria-label={t(index < built ? 'stage.builtLabel' : 'stage.label', {
                number: index + 1,
                text: label,
              })}
              className={styles.floor}
              data-spot={owner && `stage:${owner}:${index + 1}`}
              data-built={index < built || undefined}
            >
              {index < built && (
                <span className={styles.done}>
                  <Glyph name="check" /> {t('stage.built')}
                </span>
              )}
              {content}
            </span>
          ))}
        </span>
      )}
    </span>
  );
}
