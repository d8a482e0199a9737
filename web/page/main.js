// Plays a rendered puzzle. It solves nothing: the right marks and the hints come with the page.
//
// `src/render/html_assets.rs` joins these modules into one script. So each import is on one line and renames nothing,
// and no two modules have a top-level name in common.

import { listenToBoard } from "./board-input.js";
import { drawBoard } from "./board-view.js";
import { Board } from "./board.js";
import { drawClues, listenToClues } from "./clues.js";
import { Coach } from "./coach.js";
import { all, one, setText } from "./dom.js";
import { Game } from "./game.js";
import { lockedCellOf } from "./locked-seat.js";
import { Panel } from "./panel.js";
import { watchPanes } from "./panes.js";
import { phrase } from "./phrases.js";
import { Question } from "./questions.js";
import { unscramble } from "./secret.js";
import { setup } from "./setup.js";
import { Store } from "./store.js";
import { drawToolbar, listenToToolbar } from "./toolbar.js";

function start() {
  const main = one("main");
  const buttons = all(".cell");
  const places = buttons.map(({ dataset: { who = "", item = "" } }) => ({ who, item }));
  const board = new Board(places, setup);
  const secret = unscramble(main.dataset.secret ?? "");
  const store = new Store(main.dataset.key ?? "", (saved) => lockedCellOf(board, secret.truth, setup.firstSeat, saved));
  const game = new Game(board, secret, store);
  const questions = all(".question").map((element) => new Question(element, game));
  const coach = new Coach(game, questions);
  const panel = new Panel(coach, buttons);

  function draw() {
    const { message } = coach;
    drawBoard(game, buttons, message, coach.flaggedCells);
    drawClues(game, message?.clues ?? []);
    questions.forEach((question) => question.draw(coach.flaggedQuestions.has(question)));
    panel.draw(message);
    drawToolbar(game);
    main.classList.toggle("begun", game.position.own.size > 0);
    main.classList.toggle("solved", coach.standing.stage === "solved");
    setText(one("#warning"), store.isFailing ? phrase("storage-failed") : "");
  }

  /** @param {() => void} request */
  function ask(request) {
    request();
    draw();
    panel.revealSubjects();
  }

  game.onChange(() => {
    coach.update();
    draw();
  });
  listenToBoard(game, buttons);
  listenToClues(game);
  questions.forEach((question) => question.listen(() => ask(() => coach.reply(question))));
  panel.listen(ask);
  listenToToolbar(coach, ask);
  watchPanes();
  game.refresh();
}

start();
