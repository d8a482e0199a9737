// The questions: their fields, and whether what is in them is right.

/** @import { Game } from "./game.js" */
import { all, one, setAttribute } from "./dom.js";
import { meansNumber, readingsOf } from "./numbers.js";

/** @typedef {"right" | "wrong" | "empty" | "no number" | "unsettled"} Verdict */

export class Question {
  /** The player is still typing or ticking, so the answer may be incomplete. */
  isDraft = false;

  /**
   * @param {HTMLElement} element
   * @param {Game} game
   */
  constructor(element, game) {
    this.element = element;
    this.game = game;
    this.key = element.dataset.question ?? "";
    this.wording = one(".wording", element).textContent ?? "";
    this.fields = /** @type {HTMLInputElement[]} */ (all("input, select", element));
    this.hasTickBoxes = this.fields[0].type === "checkbox";
    this.rightAnswer = this.key === "number" ? game.secret.number : game.secret.answers[Number(this.key)];
  }

  /** What has been saved. For tick boxes, that is the values of those that are ticked, joined by commas. */
  get answer() {
    return this.game.progress.answers[this.key] ?? "";
  }

  /** @returns {Verdict} */
  get verdict() {
    if (this.rightAnswer === null) {
      return "unsettled";
    }
    if (this.answer.trim() === "") {
      return "empty";
    }
    if (this.fields[0].type !== "text") {
      return this.answer === this.rightAnswer ? "right" : "wrong";
    }
    if (readingsOf(this.answer).length === 0) {
      return "no number";
    }
    return meansNumber(this.answer, this.rightAnswer) ? "right" : "wrong";
  }

  get isWrong() {
    return this.verdict === "wrong" || this.verdict === "no number";
  }

  /** @param {(question: Question) => void} reply called when the player asks whether the answer is right */
  listen(reply) {
    const submit = () => {
      this.#finishDraft();
      reply(this);
    };
    this.element.addEventListener("input", (event) => this.#save(event.target));
    this.element.addEventListener("focusout", (event) => {
      if (!this.element.contains(/** @type {Node | null} */ (event.relatedTarget))) {
        this.#finishDraft();
      }
    });
    for (const field of all("input", this.element)) {
      field.addEventListener("keydown", (event) => {
        if (event.key === "Enter") {
          submit();
        }
      });
    }
    one("button", this.element).addEventListener("click", submit);
  }

  #finishDraft() {
    if (this.isDraft) {
      this.isDraft = false;
      this.game.refresh();
    }
  }

  /** @param {EventTarget | null} changed */
  #save(changed) {
    const entered = this.hasTickBoxes ? this.#ticked(changed) : this.fields[0].value;
    const edit = /** @type {const} */ ({ part: "answers", key: this.key, value: entered === "" ? undefined : entered });
    const isStillTyping = this.isDraft && !this.hasTickBoxes;
    this.isDraft = this.fields[0].tagName === "INPUT";
    if (isStillTyping) {
      this.game.amend(edit);
    } else {
      this.game.play([edit]);
    }
  }

  /**
   * Ticking "no one", which is the last box, clears the others, and ticking one of those clears it.
   * @param {EventTarget | null} changed
   */
  #ticked(changed) {
    const noOne = this.fields.at(-1);
    const kept = this.fields.filter((box) => box.checked && (box === noOne) === (changed === noOne));
    return kept.map((box) => box.value).join(",");
  }

  /** @param {boolean} isFlagged whether to show that the answer is wrong */
  draw(isFlagged) {
    for (const field of this.fields) {
      if (this.hasTickBoxes) {
        field.checked = this.answer.split(",").includes(field.value);
      } else if (field.value !== this.answer) {
        field.value = this.answer;
      }
      setAttribute(field, "aria-invalid", isFlagged ? "true" : "");
    }
    this.element.classList.toggle("wrong", isFlagged);
  }
}
