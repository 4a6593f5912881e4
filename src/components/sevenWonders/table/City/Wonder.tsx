import type { ReactElement } from 'react';
import { faceOf } from '../../../../catalogue/sevenWonders/city';
import { describeEffect, describeStage } from '../../../../catalogue/sevenWonders/describe';
import { wonderName } from '../../../../catalogue/sevenWonders/words';
import type { City } from '../../../../protocol/sevenWonders';
import { Glyph } from '../../../ui/Glyph/Glyph';
import { Scene } from '../../../ui/Scene/Scene';
import { VisuallyHidden } from '../../../ui/VisuallyHidden/VisuallyHidden';
import { Piece } from '../../../wide/Piece/Piece';
import { WONDER_ART } from '../../art';
import { EffectTokens } from '../../EffectTokens/EffectTokens';
import { ConflictToken, Cost, Figures } from '../../pieces/pieces';
import { useText } from '../../text';
import type { Drawn } from '../hints';
import { WonderText } from './explanations';
import styles from './Wonder.module.scss';

interface Props {
  city: City;
  drawn?: Drawn;
  /** Lights the next stage, which the selected card can pay for. */
  onStage?: () => void;
}

/** A wonder on the table: its picture, the city's figures and tokens, and each stage as a piece. */
export function Wonder({ city, drawn, onStage }: Props): ReactElement {
  const t = useText();
  const { userId, wonder, face } = city;
  const { effect, stages } = faceOf(city);
  const start = describeEffect(t, effect);
  return (
    <div className={styles.wonder} data-spot={`wonder:${userId}`}>
      <div className={styles.picture}>
        <Scene
          sky="rose"
          {...WONDER_ART[wonder]}
          seed={wonder}
          ratio={face ? 5.5 : 2}
          sunAt={face ? 0.59 : 0.52}
          className={styles.scene}
        />
        <Piece className={styles.title} side="bottom" explanation={<WonderText city={city} />}>
          <b>{wonderName(t, wonder)}</b> {face}
        </Piece>
        <div className={styles.figures}>
          <Figures city={city} />
          {face && (
            <Piece
              className={styles.start}
              label={start}
              explanation={start}
              selected={effect.makes?.flat().some((unit) => drawn?.resources.includes(unit))}
            >
              <EffectTokens effect={effect} />
            </Piece>
          )}
        </div>
        <div className={styles.tokens}>
          {city.tokens.map((points, index) => (
            <span key={index} data-spot={`token:${userId}:${index}`}>
              <ConflictToken points={points} />
            </span>
          ))}
        </div>
      </div>
      {face && (
        <div className={styles.stages}>
          {stages.map((stage, index) => {
            const isBuilt = index < city.stages;
            const label = t(isBuilt ? 'stage.builtLabel' : 'stage.label', {
              number: index + 1,
              text: describeStage(t, stage),
            });
            return (
              <Piece
                key={index}
                className={isBuilt ? styles.built : styles.stage}
                explanation={label}
                side="bottom"
                spot={`stage:${userId}:${index + 1}`}
                onPick={index === city.stages ? onStage : undefined}
              >
                <VisuallyHidden>{label}</VisuallyHidden>
                {isBuilt ? (
                  <span aria-hidden className={styles.done}>
                    <Glyph name="check" /> {t('stage.built')}
                  </span>
                ) : (
                  <span aria-hidden className={styles.cost}>
                    <Cost cost={stage.cost} />
                  </span>
                )}
                <EffectTokens effect={stage.effect} />
              </Piece>
            );
          })}
        </div>
      )}
    </div>
  );
}
