import type { ReactElement } from 'react';
import { findWonder } from '../../../catalogue/sevenWonders/wonders';
import { AssetCard } from '../../ui/AssetCard/AssetCard';
import { useText } from '../text';
import { faceTextOf } from '../view';
import { WonderBanner, type WonderBannerProps } from '../WonderBanner/WonderBanner';
import styles from './WonderSheet.module.scss';

/** A wonder's face, with each floor spelt out. */
export function WonderSheet(props: WonderBannerProps): ReactElement {
  const t = useText();
  const { wonder, face } = props;
  const details = face && faceTextOf(t, wonder, face);
  return (
    <span className={styles.sheet}>
      <WonderBanner {...props} />
      {!findWonder(wonder.idname) && (
        <AssetCard
          game="sevenWonders"
          kind="wonder"
          id={wonder.idname}
          title={wonder.name}
          frame="gold"
          width={96}
        />
      )}
      {details && (
        <span className={styles.lines}>
          <span>{details.text}</span>
          {details.floors?.map(({ description }, index) => (
            // The floors' pictures already say this to a screen reader.
            <span key={index} className={styles.line} aria-hidden>
              <b>{index + 1}</b> {description}
            </span>
          ))}
        </span>
      )}
    </span>
  );
}
