import type { ReactNode } from "react";
import { currentSteps } from "../../engine/moment.ts";
import { projectorMessages } from "../../messages/projector.ts";
import { teachWordingFor } from "../../messages/puzzles/teach-wordings.ts";
import type { Prompt } from "../../store/projector.ts";
import { useVoice, type Voice } from "../common/use-voice.ts";
import type { MomentProps } from "../puzzles/view.ts";

/** Beyond this many characters a sentence is set smaller, to leave room for the answers. */
const LONG_SENTENCE = { en: 55, ko: 45 };

interface Props extends MomentProps {
  readonly prompt: Prompt | null;
}

export function Caption(props: Props): ReactNode {
  const { replay, prompt } = props;
  const voice = useVoice(replay);
  const { sentence, rule } = wordsOf(props, voice);
  const isLong = prompt && sentence.length > LONG_SENTENCE[voice.language];
  return (
    <div className="projector-caption" role="status">
      {prompt?.isRevealed && <Verdict prompt={prompt} voice={voice} />}
      <p className={isLong ? "sentence long" : "sentence"}>{withNumbersTogether(sentence)}</p>
      {rule && <p className="rule">{rule}</p>}
    </div>
  );
}

/** A line must not end inside "(19, 3)" or "20 → 15". */
function withNumbersTogether(sentence: string): string {
  return sentence.replace(/\(\d+, \d+\)| → /g, (group) => group.replaceAll(" ", "\u00a0"));
}

function Verdict({ prompt: { chosen, question }, voice }: { prompt: Prompt; voice: Voice }): ReactNode {
  const say = projectorMessages[voice.language];
  if (chosen === null) return null;
  const isRight = chosen === question.right;
  return <p className={isRight ? "judgement good" : "judgement bad"}>{isRight ? say.right : say.wrong}</p>;
}

function wordsOf({ replay, moment, prompt }: Props, voice: Voice): { sentence: string; rule?: string } {
  const { language, origin, wording } = voice;
  const quiz = teachWordingFor(replay.puzzle.id).quiz[language];
  if (prompt && !prompt.isRevealed) return { sentence: quiz.ask(prompt.question, origin) };
  if (prompt) {
    const { working, rule } = quiz.why(prompt.question, origin);
    return { sentence: working, rule };
  }
  const event = currentSteps(moment)[0]?.event;
  const { start, startHint } = projectorMessages[language];
  return event
    ? { sentence: wording.tell(event, origin), rule: wording.explain(event) }
    : { sentence: start, rule: startHint };
}
