// The buttons that are always at hand, with their keys and their dialogs.

/** @import { Coach } from "./coach.js" */
/** @import { Game } from "./game.js" */
import { all, one } from "./dom.js";

/** @param {boolean} isOpen */
function setMenuOpen(isOpen) {
  one(".toolbar").classList.toggle("open", isOpen);
  one("#more").setAttribute("aria-expanded", String(isOpen));
}

/** On a narrow screen, the buttons that are seldom wanted are in a menu. */
function listenToMenu() {
  const more = one("#more");
  document.addEventListener("click", (event) => {
    setMenuOpen(event.target === more && more.getAttribute("aria-expanded") === "false");
  });
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && more.getAttribute("aria-expanded") === "true") {
      setMenuOpen(false);
      more.focus();
    }
  });
}

/**
 * Makes a button open a dialog, each of whose buttons closes it.
 * @param {string} opener
 * @param {string} selector
 * @param {(choice: string) => void} onChoice called with the value of the button, if it has one
 */
function offerDialog(opener, selector, onChoice) {
  const dialog = /** @type {HTMLDialogElement} */ (one(selector));
  one(opener).addEventListener("click", () => dialog.showModal());
  dialog.addEventListener("close", () => {
    // The opener may be in the menu, which has closed.
    if (one(opener).offsetParent === null) {
      one("#more").focus();
    }
  });
  for (const button of all("button", dialog)) {
    button.addEventListener("click", () => {
      dialog.close();
      const choice = button.getAttribute("value");
      if (choice) {
        onChoice(choice);
      }
    });
  }
}

/** @param {Game} game */
function listenToUndoKeys(game) {
  document.addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof HTMLInputElement && event.target.type === "text";
    const key = event.key.toLowerCase();
    if (isTyping || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) {
      return;
    }
    event.preventDefault();
    if (key === "y" || event.shiftKey) {
      game.redo();
    } else {
      game.undo();
    }
  });
}

/**
 * @param {Coach} coach
 * @param {(request: () => void) => void} ask does what the player asks of the coach, and shows the result
 */
export function listenToToolbar(coach, ask) {
  const { game } = coach;
  one("#undo").addEventListener("click", () => game.undo());
  one("#redo").addEventListener("click", () => game.redo());
  one("#check").addEventListener("click", () => ask(() => coach.checkMistakes()));
  one("#hint").addEventListener("click", () => ask(() => coach.giveHint()));
  document.querySelector("#carry")?.addEventListener("change", () => game.setCarrying(!game.progress.carries));
  offerDialog("#reset", "#reset-dialog", () => coach.startAgain());

  // The style sheet prints a blank sheet unless it is told otherwise.
  offerDialog("#print", "#print-dialog", (choice) => {
    one("main").classList.toggle("prints-marks", choice === "marked");
    window.print();
  });
  window.addEventListener("afterprint", () => one("main").classList.remove("prints-marks"));

  listenToMenu();
  listenToUndoKeys(game);
}

/** @param {Game} game */
export function drawToolbar(game) {
  one("#undo").setAttribute("aria-disabled", String(!game.canUndo));
  one("#redo").setAttribute("aria-disabled", String(!game.canRedo));
  const carry = document.querySelector("#carry");
  if (carry instanceof HTMLInputElement) {
    carry.checked = game.progress.carries === true;
  }
}
