// What a clue was taken to mean, or why it has no meaning yet.

import { useState } from "preact/hooks";
import { fieldKey, type Session } from "../../drafts/session";
import type { ClueRow, ClueState, Name } from "../../engine/types";
import { asSentence } from "../../words";
import { Notice } from "../parts/notice";
import { LabelledField } from "./text-field";

const REASONS: Partial<Record<ClueState, string>> = {
  off: "Switched off. Players will not see it.",
  waiting: "It will be read once the lists are mended.",
  flavor: "This names nothing from the lists, so it is taken to be only a part of the story.",
  unread: "Not understood yet, so it is not counted. Use the names in your lists, or put it more plainly.",
  "needs-layout": "This is about places, so it is not counted until “Places” above gives the people some.",
};

interface MeaningProps {
  session: Session;
  clue: ClueRow;
  row: number;
  names: Name[];
}

export function ClueMeaning({ session, clue, row, names }: MeaningProps) {
  const { state, meaning, readings, words, rule, assumptions, respelled } = clue;
  const [wantsRule, setWantsRule] = useState(false);
  const ruleChange = { do: "set_rule", row, text: rule } as const;
  const hasText = words !== rule && state !== "off" && state !== "waiting";
  const isTypingRule = session.typed.value.has(fieldKey(ruleChange));
  const showsRule = hasText && (wantsRule || isTypingRule || state === "own-rule" || state === "faulty");
  const offersChoice = state === "unchosen" || (state === "read" && clue.ambiguous);
  const caveats = offersChoice || assumptions.length > 0 ? [] : (readings.find(({ chosen }) => chosen)?.caveats ?? []);
  const choose = (reading: number) => void session.change([{ do: "choose_reading", row, reading }]);
  const others = state === "read" && !offersChoice && readings.length > 1 ? readings : [];

  return (
    <>
      {(meaning ?? REASONS[state]) && (
        <p class="meaning">
          {meaning && <span class="faint">Means: </span>}
          {meaning ?? REASONS[state]}{" "}
          {hasText && !showsRule && (
            <button class={`link${meaning ? " on-demand" : ""}`} onClick={() => setWantsRule(true)}>
              {meaning ? "Change the rule" : "Give it a rule"}
            </button>
          )}
        </p>
      )}
      {caveats.length > 0 && <p class="meaning faint">{caveats.map(asSentence).join(" ")}</p>}
      {assumptions.length > 0 && (
        <Notice tone="warning">
          <strong>Check that meaning.</strong> {assumptions.map(asSentence).join(" ")}{" "}
          <button
            class="link"
            aria-label={`It is right: the meaning of clue ${clue.number}`}
            onClick={() => void session.change([{ do: "confirm_clue", row }])}
          >
            It is right
          </button>
        </Notice>
      )}
      {respelled && (
        <p>
          <button class="small" onClick={() => void session.change([{ do: "write_clue", row, text: respelled }])}>
            Change it to “{respelled}”
          </button>
        </p>
      )}
      {offersChoice && (
        <div class="readings" role="group" aria-labelledby={`readings-${row}`}>
          <p id={`readings-${row}`}>
            {state === "read"
              ? "It can be read in other ways:"
              : readings.length > 1
                ? "Which do you mean? It is not counted until you choose."
                : "If this is what you mean, choose it. If not, put it another way. Until then it is not counted."}
          </p>
          {readings.map(({ meaning, caveats, chosen }, reading) => (
            <button class="reading" aria-pressed={chosen} onClick={() => choose(reading)}>
              {meaning} {caveats.length > 0 && <span class="faint">{caveats.map(asSentence).join(" ")}</span>}
            </button>
          ))}
        </div>
      )}
      {others.length > 0 && (
        <details class="readings">
          <summary>Did you mean it another way?</summary>
          {others.map(({ meaning, chosen }, reading) => (
            <button class="reading" aria-pressed={chosen} onClick={() => choose(reading)}>
              {meaning}
            </button>
          ))}
        </details>
      )}
      {showsRule && (
        <div class="inline rule">
          <LabelledField
            session={session}
            change={ruleChange}
            label={state === "own-rule" ? "Rule, since the words were not read" : "Rule"}
            placeholder="Ann != dog"
            names={names}
          />
        </div>
      )}
    </>
  );
}
