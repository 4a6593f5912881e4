import type { ReactElement } from 'react';
import type { AgesState } from '../../../protocol/throughTheAges';
import type { MotionProps } from '../../frame/game';
import { Motion } from '../../motion/Motion';
import { useTableText } from '../table/text';
import { cuesBetween } from './cuesBetween';

export default function AgesMotion(props: MotionProps<AgesState>): ReactElement {
  const w = useTableText();
  return (
    <Motion
      {...props}
      cuesBetween={(before, after) => cuesBetween(w, props.userId, before, after)}
    />
  );
}
