import { Component, type ReactNode } from 'react';

interface Props {
  /** Drawing is tried again when it changes. */
  resetKey: unknown;
  fallback: ReactNode;
  children: ReactNode;
}

interface State {
  hasFailed: boolean;
}

export class DrawingBoundary extends Component<Props, State> {
  override state: State = { hasFailed: false };

  static getDerivedStateFromError(): State {
    return { hasFailed: true };
  }

  override componentDidUpdate(previous: Props, { hasFailed }: State): void {
    if (hasFailed && previous.resetKey !== this.props.resetKey) this.setState({ hasFailed: false });
  }

  override render(): ReactNode {
    return this.state.hasFailed ? this.props.fallback : this.props.children;
  }
}
