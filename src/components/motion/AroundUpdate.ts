import { Component } from 'react';

interface Props<Snapshot> {
  /** Only a change of this counts as an update. */
  of: unknown;
  /** Reads the page just before React changes it. */
  before: () => Snapshot;
  /** Runs once it has changed, and with no snapshot on mounting. */
  after: (snapshot?: Snapshot) => void;
}

/** A class, since no hook runs before the page is changed. */
export class AroundUpdate<Snapshot> extends Component<Props<Snapshot>> {
  override componentDidMount(): void {
    this.props.after();
  }

  override getSnapshotBeforeUpdate(last: Props<Snapshot>): Snapshot | null {
    return last.of === this.props.of ? null : this.props.before();
  }

  override componentDidUpdate(_last: unknown, _state: unknown, snapshot: Snapshot | null): void {
    if (snapshot) this.props.after(snapshot);
  }

  override render(): null {
    return null;
  }
}
