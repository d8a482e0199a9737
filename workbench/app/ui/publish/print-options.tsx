import { signal, type Signal } from "@preact/signals";
import { making } from "../../engine/engine";
import type { PdfRequest } from "../../engine/types";
import { Menu, type Option, TickBox } from "../parts/choices";
import { download } from "../parts/download";

export type Printing = Pick<PdfRequest, "paper" | "large_print" | "answers">;

const PAPERS: Option[] = [
  ["a4", "A4"],
  ["letter", "US Letter"],
  ["a5", "A5"],
  ["6x9", "6 × 9 inches"],
];

/** The paper is the one that printers have where the browser's language is spoken. */
export function newPrinting(): Signal<Printing> {
  const paper = /-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4";
  return signal({ paper, large_print: false, answers: true });
}

export function PrintOptions({ chosen }: { chosen: Signal<Printing> }) {
  const printing = chosen.value;
  const onChange = (changed: Printing) => (chosen.value = changed);
  return (
    <div class="columns">
      <Menu
        label="Paper"
        value={printing.paper}
        options={PAPERS}
        onChange={(paper) => onChange({ ...printing, paper })}
      />
      <div>
        <TickBox isOn={printing.answers} onChange={(answers) => onChange({ ...printing, answers })}>
          Include the answers
        </TickBox>
        <TickBox isOn={printing.large_print} onChange={(large_print) => onChange({ ...printing, large_print })}>
          Large print
        </TickBox>
      </div>
    </div>
  );
}

export async function downloadPdf(stem: string, request: PdfRequest, signal: AbortSignal): Promise<void> {
  download(`${stem}.pdf`, await making.call("pdf", request, signal), "application/pdf");
}
