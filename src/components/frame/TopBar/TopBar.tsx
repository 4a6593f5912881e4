import { type ReactElement, type ReactNode, useState } from 'react';
import { GAMES } from '../../../catalogue/games';
import type { GameKey } from '../../../protocol/games';
import { playerOf } from '../../../protocol/state';
import { Button } from '../../ui/Button/Button';
import { Glyph } from '../../ui/Glyph/Glyph';
import { PlayerMark } from '../../ui/PlayerMark/PlayerMark';
import { VisuallyHidden } from '../../ui/VisuallyHidden/VisuallyHidden';
import { ChatButton } from '../ChatButton/ChatButton';
import { colorOf } from '../players';
import { RulesButton } from '../RulesButton/RulesButton';
import { TableMenu, type TableMenuProps } from '../TableMenu/TableMenu';
import { useText } from '../text';
import { UndoButton, type UndoButtonProps } from '../UndoButton/UndoButton';
import styles from './TopBar.module.scss';

export interface TopBarProps {
  gamekey: GameKey;
  /** Where Retour leads. */
  backHref: string;
  /** Adds the viewer's mark, which opens the table's menu. */
  table?: Omit<TableMenuProps, 'onClose'>;
  /** Adds the undo button. */
  undo?: UndoButtonProps;
  /** Adds the "?". During play the bar has no room for it. */
  hasRules?: boolean;
  /** The tabs. Without them, the game's title is shown. */
  children?: ReactNode;
}

export function TopBar({
  gamekey,
  backHref,
  table,
  undo,
  hasRules,
  children,
}: TopBarProps): ReactElement {
  const t = useText();
  const [isMenuOpen, setMenuOpen] = useState(false);
  const { title } = GAMES[gamekey];
  const isSeated = table && playerOf(table.state, table.userId);
  return (
    <div className={styles.bar}>
      <Button size="square" href={backHref} aria-label={t('back')}>
        <Glyph name="back" />
      </Button>
      <div className={styles.middle}>
        <h1 className={styles.title}>
          {children ? <VisuallyHidden>{title}</VisuallyHidden> : title}
        </h1>
        {children}
      </div>
      {undo && <UndoButton {...undo} />}
      {hasRules && <RulesButton />}
      <ChatButton />
      {table && (
        <Button
          size="square"
          className={styles.you}
          aria-haspopup="dialog"
          onClick={() => setMenuOpen(true)}
        >
          {isSeated ? (
            <PlayerMark color={colorOf(table.state, table.userId)} size={20} />
          ) : (
            <Glyph name="screen" size={18} />
          )}
          {isSeated ? t('you') : t('table')}
        </Button>
      )}
      {table && isMenuOpen && <TableMenu {...table} onClose={() => setMenuOpen(false)} />}
    </div>
  );
}
