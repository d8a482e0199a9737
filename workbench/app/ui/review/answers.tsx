import type { Outcome } from "../../engine/types";

export function Answers({ outcome }: { outcome: Outcome }) {
  if (outcome.verdict === "none" || outcome.answers.length === 0) {
    return null;
  }
  return (
    <dl class="answers">
      {outcome.answers.map(({ question, answer, settled }) => (
        <div>
          <dt>{question}</dt> <dd>{settled ? <strong>{answer}</strong> : `${answer} (not settled)`}</dd>
        </div>
      ))}
    </dl>
  );
}
