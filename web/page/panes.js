// The panes that scroll: it shows where there is more to see, and brings things into view.

import { all, one, setAttribute } from "./dom.js";

/** The room to leave between something that is brought into view and the edge of its pane, in pixels. */
const BREATHING_ROOM = 14;
/** The same at the right and at the foot, where there may be an arrow. */
const ROOM_FOR_ARROW = 28;

/**
 * Tells the style sheet on which sides a pane goes on, and how much of it lies under labels that stay put.
 * @param {HTMLElement} pane
 */
function measurePane(pane) {
  const scroller = one(".scroll", pane);
  const hidden = {
    left: scroller.scrollLeft,
    right: scroller.scrollWidth - scroller.clientWidth - scroller.scrollLeft,
    up: scroller.scrollTop,
    down: scroller.scrollHeight - scroller.clientHeight - scroller.scrollTop,
  };
  const sides = Object.entries(hidden).filter(([, pixels]) => pixels > 2);
  setAttribute(pane, "data-more", sides.map(([side]) => side).join(" "));

  const corner = pane.querySelector(".corner")?.getBoundingClientRect();
  const left = corner?.width ?? 0;
  const top = corner?.height ?? 0;
  const rightBar = scroller.offsetWidth - scroller.clientWidth;
  const bottomBar = scroller.offsetHeight - scroller.clientHeight;
  one(".edges", pane).style.inset = `${top}px ${rightBar}px ${bottomBar}px ${left}px`;
  scroller.querySelector("thead")?.style.setProperty("--headings-width", `${left}px`);

  // A card's nameplate stays put too, until the card has gone by.
  const nameplate = pane.querySelector(".nameplate")?.getBoundingClientRect().height ?? 0;
  scroller.style.scrollPadding = `${ROOM_FOR_ARROW}px`;
  scroller.style.scrollPaddingTop = `${top + nameplate + BREATHING_ROOM}px`;
  scroller.style.scrollPaddingLeft = `${left + BREATHING_ROOM}px`;
}

/**
 * The arrows look like buttons, so they are: each scrolls on by half a pane. Otherwise a tap would mark what is under it.
 * @param {HTMLElement} pane
 */
function connectArrows(pane) {
  const scroller = one(".scroll", pane);
  one(".edges .right", pane).addEventListener("click", () => scroller.scrollBy({ left: scroller.clientWidth / 2 }));
  one(".edges .down", pane).addEventListener("click", () => scroller.scrollBy({ top: scroller.clientHeight / 2 }));
}

export function watchPanes() {
  for (const pane of all(".pane")) {
    const scroller = one(".scroll", pane);
    const measure = () => measurePane(pane);
    scroller.addEventListener("scroll", measure, { passive: true });
    const sizes = new ResizeObserver(measure);
    [scroller, ...scroller.children].forEach((element) => sizes.observe(element));
    measure();
    connectArrows(pane);
  }
}

/**
 * Scrolls as little as will bring some elements into view. If they do not all fit, the earlier ones win.
 * @param {HTMLElement[]} elements
 */
export function reveal(elements) {
  for (const element of [...elements].reverse()) {
    element.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}
