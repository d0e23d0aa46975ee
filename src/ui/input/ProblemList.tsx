import { CircleX, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { inputMessages } from "../../messages/input.ts";
import type { Underline } from "../common/text-box-edits.ts";
import { useMessages } from "../common/use-messages.ts";

const ICONS = { error: CircleX, warning: TriangleAlert, info: Info };
const URGENCY = ["error", "warning", "info"];

interface Props {
  readonly problems: readonly Underline[];
  readonly onReveal: (line: number, column: number) => void;
}

export function ProblemList({ problems, onReveal }: Props): ReactNode {
  const say = useMessages(inputMessages);
  if (problems.length === 0) return null;
  const sorted = problems.toSorted(
    (one, other) => URGENCY.indexOf(one.severity) - URGENCY.indexOf(other.severity),
  );
  return (
    <ul className="problems" aria-label={say.problems}>
      {sorted.map(({ severity, line, column, message }, index) => {
        const Icon = ICONS[severity];
        return (
          <li key={index}>
            <button type="button" className={severity} onClick={() => onReveal(line, column)}>
              <Icon role="img" aria-label={say.severities[severity]} />
              <span>
                <b>{say.place(line, column)}:</b> {message}
              </span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
