import type { ComponentChildren } from "preact";
import { IconButton } from "./icon";

export type Tone = "bad" | "warning" | "advice";

/** A message in a tinted box. Its words say what kind it is, so the tint is never needed. */
export function Notice(props: { tone: Tone; children: ComponentChildren; onClose?: () => void }) {
  return (
    <div class={`notice ${props.tone}`}>
      <div>{props.children}</div>
      {props.onClose && <IconButton icon="close" label="Close this message" onClick={props.onClose} />}
    </div>
  );
}
