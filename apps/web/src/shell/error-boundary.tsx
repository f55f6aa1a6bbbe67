import { Component, type ReactNode } from "react";
import { messageOf } from "../state/attempt.js";
import { Notice } from "../ui/notice.js";

interface Props {
  readonly title: string;
  readonly children: ReactNode;
}

interface State {
  readonly error?: string;
}

/** Keeps the header usable when a page throws, or its code fails to load. */
export class ErrorBoundary extends Component<Props, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { error: messageOf(error) };
  }

  override render(): ReactNode {
    const { error } = this.state;
    return error === undefined ? (
      this.props.children
    ) : (
      <Notice title={this.props.title} detail={error} />
    );
  }
}
