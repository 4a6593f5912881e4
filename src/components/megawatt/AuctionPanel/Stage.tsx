import type { ReactElement } from 'react';
import { Enlargeable } from '../../ui/Enlargeable/Enlargeable';
import { PlantCard } from '../PlantCard/PlantCard';
import { useText } from '../text';
import styles from './AuctionPanel.module.scss';

const PYLON =
  'M-16 0L-4-70 0-84 4-70 16 0M-20-66h40M-26-50h52M-20-66l16-6M20-66L4-72M-26-50l20-7M26-50L6-57M-7-50L10-34-13-17 16 0M7-50L-10-34 13-17-16 0';
const RINGS = { '#0F2C30': 231, '#143B3E': 187, '#1B5050': 148, '#2A6B60': 110 };

/** The plant on sale, between two pylons. It takes the height that the rest leaves. */
export function Stage({ plant }: { plant: number | undefined }): ReactElement {
  const t = useText();
  return (
    <div className={styles.stage}>
      <svg viewBox="0 0 390 314" preserveAspectRatio="xMidYMax slice" aria-hidden>
        {Object.entries(RINGS).map(([fill, radius]) => (
          <circle key={fill} cx="195" cy="235" r={radius} fill={fill} />
        ))}
        <g fill="none" stroke="#4A9E88">
          {[30, 360].map((x) => (
            <path
              key={x}
              d={PYLON}
              transform={`translate(${x} 320) scale(1.7)`}
              strokeWidth="1.8"
            />
          ))}
          <path d="M-20 225Q195 270 410 225M6 208q189 50 378 0" />
        </g>
      </svg>
      {plant !== undefined && (
        <div key={plant} className={styles.onSale} data-spot={`plant:${plant}`}>
          <Enlargeable title={t('plant.name', { plant })}>
            <PlantCard price={plant} />
          </Enlargeable>
        </div>
      )}
    </div>
  );
}
