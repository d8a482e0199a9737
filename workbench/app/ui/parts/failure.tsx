// The engine's diagnostics and refusals, as an author reads them.

import { EngineError } from "../../engine/channel";
import type { Diagnostic, Fix } from "../../engine/types";
import { asSentence, capitalized } from "../../words";
import { Notice, type Tone } from "./notice";

/** The engine puts what an author wrote, or should write, between back quotes. */
export function Quoting({ text }: { text: string }) {
  return <>{text.split("`").map((part, index) => (index % 2 === 1 ? <code>{part}</code> : part))}</>;
}

/** Help that names a command or a flag is of no use here. */
export function helpOf({ help }: Diagnostic): string {
  return /`(puzzle |--)/.test(help) ? "" : help;
}

interface ProblemProps {
  diagnostic: Diagnostic;
  tone: Tone;
  showsLine?: boolean;
  onFix?: (fix: Fix) => void;
}

export function Problem({ diagnostic, tone, showsLine, onFix }: ProblemProps) {
  const help = helpOf(diagnostic);
  return (
    <Notice tone={tone}>
      <p>
        {showsLine && diagnostic.line !== undefined && <strong>Line {diagnostic.line}: </strong>}
        <Quoting text={asSentence(diagnostic.message)} /> {help && <Quoting text={asSentence(help)} />}
      </p>
      {onFix && diagnostic.fixes && (
        <div class="buttons">
          {diagnostic.fixes.map((fix) => (
            <button class="small" onClick={() => onFix(fix)}>
              <Quoting text={capitalized(fix.title)} />
            </button>
          ))}
        </div>
      )}
    </Notice>
  );
}

/** With `namesFile`, it says which of several puzzles is at fault. */
export function Failure({ failure, namesFile }: { failure: unknown; namesFile?: boolean }) {
  const MOST_SHOWN = 3;
  const refusal = failure instanceof EngineError ? failure.refusal : undefined;
  return (
    <div role="alert" class="stack">
      {namesFile && refusal?.file && <p>“{refusal.file.replace(/\.toml$/, "")}” is not ready.</p>}
      {refusal?.errors.slice(0, MOST_SHOWN).map((diagnostic) => (
        <Problem diagnostic={diagnostic} tone="bad" />
      ))}
      {!refusal?.errors.length && (
        <Notice tone="bad">{asSentence(failure instanceof Error ? failure.message : String(failure))}</Notice>
      )}
    </div>
  );
}
