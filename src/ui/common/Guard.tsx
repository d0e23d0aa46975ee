import { Component, Suspense, type ReactNode } from "react";
import { appMessages } from "../../messages/app.ts";
import { useMessages } from "./use-messages.ts";

interface Props {
  /** When this changes, the children get another try. */
  readonly resetKey?: unknown;
  readonly children: ReactNode;
}

interface State {
  readonly hasFailed: boolean;
  readonly resetKey: unknown;
}

/** Keeps a part that is loading, or that fails to draw, from taking the rest of the page with it. */
export class Guard extends Component<Props, State> {
  override state: State = { hasFailed: false, resetKey: this.props.resetKey };

  static getDerivedStateFromError(): Partial<State> {
    return { hasFailed: true };
  }

  static getDerivedStateFromProps({ resetKey }: Props, state: State): State | null {
    return resetKey === state.resetKey ? null : { hasFailed: false, resetKey };
  }

  override render(): ReactNode {
    return this.state.hasFailed ? (
      <Failure />
    ) : (
      <Suspense fallback={<Loading />}>{this.props.children}</Suspense>
    );
  }
}

export function Loading(): ReactNode {
  return <p className="placeholder">{useMessages(appMessages).loading}</p>;
}

function Failure(): ReactNode {
  const say = useMessages(appMessages);
  return (
    <p className="placeholder" role="alert">
      {say.drawingFailed}
      <button type="button" className="button" onClick={() => location.reload()}>
        {say.reload}
      </button>
    </p>
  );
}
