import { Component, type ReactNode } from 'react';
import { ErrorScreen } from './ErrorScreen';

/** Keeps the menu usable when a page fails. */
export class ErrorBoundary extends Component<{ children: ReactNode }> {
  override state: { failure?: { error: unknown } } = {};

  static getDerivedStateFromError(error: unknown) {
    return { failure: { error } };
  }

  override render() {
    const { failure } = this.state;
    return failure ? <ErrorScreen error={failure.error} /> : this.props.children;
  }
}
