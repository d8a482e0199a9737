// The panel in which the page speaks, and the buttons that go with what it says.

/** @import { Coach } from "./coach.js" */
/** @import { Message } from "./messages.js" */
/** @import { Paragraph } from "./secret.js" */
import { clueButtons } from "./clues.js";
import { one, setAttribute, setText } from "./dom.js";
import { marking } from "./game.js";
import { reveal } from "./panes.js";

/**
 * The cells that a message asks the player to see to.
 * @param {Message | undefined} message
 */
function cellsToVisit(message) {
  return message?.mistakes ?? message?.marks?.map(({ cell }) => cell) ?? [];
}

/** @param {Paragraph} paragraph */
function paragraphElement([depth, text]) {
  const element = document.createElement("p");
  element.textContent = text;
  element.style.setProperty("--depth", String(depth));
  return element;
}

export class Panel {
  #element = one("#message");
  /** The words that are showing. A screen reader would read them out again if they were written again. */
  #words = "";
  /** How often "Show me" has been pressed for these words. */
  #visits = 0;

  /**
   * @param {Coach} coach
   * @param {HTMLElement[]} buttons for each cell
   */
  constructor(coach, buttons) {
    this.coach = coach;
    this.buttons = buttons;
  }

  /** @param {(request: () => void) => void} ask does what the player asks of the coach, and shows the result */
  listen(ask) {
    const { coach } = this;
    one("#earlier").addEventListener("click", () => ask(() => coach.reread(-1)));
    one("#later").addEventListener("click", () => ask(() => coach.reread(1)));
    one("#close").addEventListener("click", () => ask(() => coach.dismiss()));
    one("#show").addEventListener("click", () => this.#visitNextCell());
    one("#apply").addEventListener("click", () => {
      coach.game.play((coach.message?.marks ?? []).map(({ cell, mark }) => marking(cell, mark)));
    });
    document.addEventListener("keydown", (event) => {
      if (event.key === "Escape" && !document.querySelector("dialog[open], .toolbar.open")) {
        ask(() => coach.dismiss());
      }
    });
  }

  #visitNextCell() {
    const cells = cellsToVisit(this.coach.message);
    const button = this.buttons[cells[this.#visits % cells.length].index];
    this.#visits += 1;
    button.focus({ preventScroll: true });
    reveal([button]);
    button.animate({ opacity: [1, 0.2, 1] }, { duration: 450, iterations: 2 });
  }

  /** @param {Message | undefined} message */
  draw(message) {
    const focused = document.activeElement;
    setAttribute(this.#element, "data-tone", message?.tone ?? "");
    this.#write(message);

    const marks = message?.marks ?? [];
    const isAboutHints = message?.tone === "hint" || message?.offersEarlierHints === true;
    const isWanted = {
      "#key-yes": marks.some(({ mark }) => mark === "yes"),
      "#key-no": marks.some(({ mark }) => mark === "no"),
      "#key-reason": (message?.reasons ?? []).length > 0,
      "#show": cellsToVisit(message).length > 0,
      "#apply": marks.length > 0,
      "#earlier": isAboutHints && this.coach.hints.beside(-1) !== undefined,
      "#later": isAboutHints && this.coach.hints.beside(1) !== undefined,
      "#close": message !== undefined,
    };
    for (const [selector, isShown] of Object.entries(isWanted)) {
      one(selector).hidden = !isShown;
    }
    // The keyboard must not be left on a button that has gone.
    if (focused instanceof HTMLElement && focused.hidden) {
      one("#hint").focus({ preventScroll: true });
    }
  }

  /** @param {Message | undefined} message */
  #write(message) {
    const words = JSON.stringify(message?.lines ?? []);
    if (words !== this.#words) {
      this.#words = words;
      this.#visits = 0;
      one("#lines").replaceChildren(...(message?.lines ?? []).map(paragraphElement));
      one(".scroll", this.#element).scrollTop = 0;
    }
    setText(one("#footnote"), message?.footnote ?? "");
    setAttribute(one(".scroll", this.#element), "tabindex", message ? "0" : "");
  }

  /** Brings into view all that the message speaks of. Only the player's asking may do so, since it moves the board. */
  revealSubjects() {
    const { message } = this.coach;
    if (!message) {
      return;
    }
    const cells = [...cellsToVisit(message), ...(message.reasons ?? [])];
    reveal([
      this.#element,
      ...cells.map((cell) => this.buttons[cell.index]),
      ...(message.clues ?? []).map((clue) => clueButtons[clue]),
      ...(message.questions ?? []).map((question) => question.element),
    ]);
  }
}
