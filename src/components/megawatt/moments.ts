import { megawattStateSchema } from '../../protocol/megawatt';
import type { Moment } from '../../protocol/recording';
import { momentsOf } from '../stories/moments';

export const moments = momentsOf(
  megawattStateSchema,
  import.meta.glob<Moment>('../../../fixtures/moments/megawatt/*.json', {
    eager: true,
    import: 'default',
  }),
);
