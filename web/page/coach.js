// Decides what the page is saying: a hint, the mistakes, a reply, or how the game stands.

/** @import { Cell } from "./board.js" */
/** @import { Game } from "./game.js" */
/** @import { Message } from "./messages.js" */
/** @import { Question } from "./questions.js" */
import { HintLog } from "./hint-log.js";
import { nextHint } from "./hints.js";
import { aboutMistakes, aboutStanding, aboutUnanswered, replyTo } from "./messages.js";
import { phrase } from "./phrases.js";
import { stepKey } from "./secret.js";
import { standingOf } from "./standing.js";

/**
 * A remark lasts until the player's next move. The other topics keep up with the game.
 * @typedef {{ kind: "standing" }
 *   | { kind: "hint", isRepeated: boolean }
 *   | { kind: "mistakes", footnote?: string }
 *   | { kind: "remark", message: Message, about: string }} Topic
 */

export class Coach {
  /**
   * The mistakes that the player has been shown. Each stays here until it is mended.
   * @type {Cell[]}
   */
  flaggedCells = [];
  /**
   * The same for questions, with the wrong answer that each had.
   * @type {Map<Question, string>}
   */
  flaggedQuestions = new Map();
  /** @type {Topic | undefined} */
  #topic = undefined;
  /** @type {Message | undefined} */
  #news = undefined;

  /**
   * @param {Game} game
   * @param {Question[]} questions
   */
  constructor(game, questions) {
    this.game = game;
    this.questions = questions;
    this.hints = new HintLog(game);
    this.standing = standingOf(game, questions);
  }

  /** @returns {Message | undefined} */
  get message() {
    switch (this.#topic?.kind) {
      case "standing":
        return this.#news;
      case "hint":
        return this.hints.message(this.#topic.isRepeated);
      case "mistakes":
        return {
          ...aboutMistakes(this.game, this.flaggedCells, [...this.flaggedQuestions.keys()]),
          footnote: this.#topic.footnote,
        };
      case "remark":
        return this.#topic.message;
      default:
        return undefined;
    }
  }

  /** @param {Topic | undefined} topic */
  #turnTo(topic) {
    this.#topic = topic;
    if (topic?.kind !== "hint") {
      this.hints.current = undefined;
    }
  }

  /** @param {Message} message */
  #remark(message) {
    this.#turnTo({ kind: "remark", message, about: this.#entries() });
  }

  /** All that the player has entered, in a form that can be compared. */
  #entries() {
    const { marks, answers } = this.game.progress;
    return JSON.stringify([marks, answers]);
  }

  /** Catches up with a change in the game. */
  update() {
    if (this.#topic?.kind === "remark" && this.#topic.about !== this.#entries()) {
      this.#turnTo({ kind: "standing" });
    }
    this.hints.dropMisleading();
    this.#unflagMended();
    this.#announceStanding();
  }

  #unflagMended() {
    const mistakes = new Set(this.game.position.mistakes);
    this.flaggedCells = this.flaggedCells.filter((cell) => mistakes.has(cell));
    for (const [question, answer] of this.flaggedQuestions) {
      if (question.answer !== answer) {
        this.flaggedQuestions.delete(question);
      }
    }
    if (this.#topic?.kind === "mistakes" && this.flaggedCells.length + this.flaggedQuestions.size === 0) {
      this.#turnTo({ kind: "standing" });
    }
  }

  #announceStanding() {
    this.standing = standingOf(this.game, this.questions);
    this.#flag(this.standing.wrong ?? []);
    const news = aboutStanding(this.standing);
    const isNew = news !== undefined && JSON.stringify(news.lines) !== JSON.stringify(this.#news?.lines);
    this.#news = news;
    // Only the end of the game interrupts a player who is working through a hint or a list of mistakes.
    const isBusy = this.#topic?.kind === "mistakes" || (this.#topic?.kind === "hint" && this.message?.marks?.length);
    if (isNew && (!isBusy || this.standing.stage === "solved")) {
      this.#turnTo({ kind: "standing" });
    }
  }

  /** @param {Question[]} questions */
  #flag(questions) {
    questions.forEach((question) => this.flaggedQuestions.set(question, question.answer));
  }

  checkMistakes() {
    this.flaggedCells = this.game.position.mistakes;
    this.#flag(this.questions.filter((question) => question.isWrong));
    if (this.flaggedCells.length + this.flaggedQuestions.size > 0) {
      this.#turnTo({ kind: "mistakes" });
    } else {
      this.#remark(this.#withNews(phrase("no-mistakes")));
    }
  }

  /**
   * A sentence, and then what is left to do if the game is near its end. A finished game needs only its own news.
   * @param {string} sentence
   * @returns {Message}
   */
  #withNews(sentence) {
    if (this.#news?.tone === "solved") {
      return this.#news;
    }
    return { tone: "plain", ...this.#news, lines: [[0, sentence], ...(this.#news?.lines ?? [])] };
  }

  giveHint() {
    if (this.game.position.mistakes.length > 0) {
      this.flaggedCells = this.game.position.mistakes;
      this.#turnTo({ kind: "mistakes", footnote: phrase("mend-first") });
      return;
    }
    const hint = this.standing.stage === "solved" ? undefined : nextHint(this.game);
    if (!hint) {
      const message = this.#withNews(phrase("no-more-hints"));
      if (!this.#news) {
        const { lines, questions } = aboutUnanswered(this.questions);
        message.lines.push(...lines);
        message.questions = questions;
      }
      this.#remark({ ...message, offersEarlierHints: true });
      return;
    }
    this.#turnTo({ kind: "hint", isRepeated: this.hints.isCurrent(hint) });
    this.hints.add(hint);
    if ("step" in hint.source) {
      this.game.noteHint(stepKey(hint.source.step));
    }
  }

  /** @param {-1 | 1} direction */
  reread(direction) {
    this.hints.current = this.hints.beside(direction) ?? this.hints.current;
    this.#turnTo({ kind: "hint", isRepeated: false });
  }

  /** @param {Question} question */
  reply(question) {
    if (question.isWrong) {
      this.#flag([question]);
    }
    if (question.verdict === "right" && this.#news) {
      this.#remark(this.#withNews(phrase("reply-right")));
    } else {
      this.#remark({ ...replyTo(question.verdict), questions: [question] });
    }
  }

  dismiss() {
    this.#turnTo(undefined);
  }

  startAgain() {
    this.hints.clear();
    this.dismiss();
    this.game.startAgain();
  }
}
