import { type ReactElement, useState } from 'react';
import { passingSide, placeOf } from '../../../catalogue/sevenWonders/city';
import { GAME_OVER } from '../../../protocol/state';
import { useDraft } from '../../frame/draft';
import { Button } from '../../ui/Button/Button';
import { TableLayout } from '../../wide/TableLayout/TableLayout';
import { useText } from '../text';
import { FIRST_CHOICE, type TurnChoice } from '../turnChoice';
import { eraOf } from '../view';
import { choosable } from './choosable';
import { Cities } from './City/Cities';
import { CitySheet, LeadersSheet } from './City/CitySheet';
import { Hand } from './Hand/Hand';
import { Journal } from './Journal';
import { Faces } from './Offers/Faces';
import { Splits } from './Offers/Splits';
import { promptOf } from './prompt';
import type { DecisionProps, WondersTableProps } from './props';
import styles from './SevenWondersTable.module.scss';
import { Supply } from './Supply/Supply';
import { useTableText } from './text';
import { Uses } from './Uses/Uses';

/** More cards than this lie on two rows. */
const ONE_ROW = 8;

function Offers(props: DecisionProps): ReactElement {
  if (props.state.state === 'WONDER_FACE_CHOICE') return <Faces {...props} />;
  if (props.offers.splits.length > 0) return <Splits {...props} />;
  return <Hand {...props} wraps={props.offers.picks.length > ONE_ROW} />;
}

/** My hand over my city and its neighbours, with the other cities in short. */
export default function SevenWondersTable({
  actions,
  ...props
}: WondersTableProps): ReactElement | null {
  const t = useText();
  const words = useTableText();
  // Unlike the phone's carousel, the table starts with no card selected.
  const [choice, onSelect] = useDraft<TurnChoice | undefined>('choice', undefined);
  const [openCity, setOpenCity] = useState<string>();
  const [areLeadersOpen, setLeadersOpen] = useState(false);
  const { state, userId, onChoose } = props;
  if (!state.board) return null;

  const view = { state, userId };
  const { cities, age, discardSize } = state.board;
  const seat = cities.findIndex((city) => city.userId === userId);
  const place = seat >= 0 && state.state !== GAME_OVER ? placeOf(cities, seat) : undefined;
  const offers = choosable(state.state, actions, choice);
  const { pass, selected, picks } = offers;
  const decision = { ...props, offers, choice: choice ?? FIRST_CHOICE, onSelect };
  const asked = actions.length > 0 ? promptOf(t, words, view, offers) : undefined;
  const status = asked
    ? words('discards', { count: discardSize })
    : t('board.status', { side: t(`side.${passingSide(age)}`), count: discardSize });
  const isFaces = state.state === 'WONDER_FACE_CHOICE';
  return (
    <TableLayout
      {...view}
      title={eraOf(t, state) ?? ''}
      prompt={asked?.prompt}
      note={asked?.note ?? (isFaces || state.state === GAME_OVER ? undefined : status)}
      className={place ? styles.seated : styles.watching}
      buttons={
        pass && (
          <Button size="small" data-control={pass.offerId} onClick={() => onChoose(pass)}>
            {t('pass')}
          </Button>
        )
      }
    >
      {place && (
        <div
          className={styles.offers}
          data-size={isFaces ? 'own' : picks.length > ONE_ROW ? 'double' : undefined}
          data-few={cities.length === 3 || undefined}
        >
          <Offers {...decision} />
        </div>
      )}
      <div className={styles.side}>
        {place && selected && <Uses {...decision} place={place} playable={selected} />}
        {place && !selected && !isFaces && <Supply place={place} />}
        <Journal {...view} className={styles.journal} />
      </div>
      <Cities
        {...decision}
        place={place}
        className={styles.cities}
        onOpen={setOpenCity}
        onOpenLeaders={() => setLeadersOpen(true)}
      />
      {openCity !== undefined && (
        <CitySheet state={state} userId={openCity} onClose={() => setOpenCity(undefined)} />
      )}
      {areLeadersOpen && <LeadersSheet {...view} onClose={() => setLeadersOpen(false)} />}
    </TableLayout>
  );
}
