// Offers the puzzle's names that start with what is being typed.

import type { RefObject } from "preact";
import { useId, useState } from "preact/hooks";
import type { Name } from "../../engine/types";

const MOST_OFFERED = 6;
/** A name may have several words, so the search goes back this far from the caret. */
const LONGEST_START = 40;
const SHORTEST_START = 2;

interface Offer {
  /** What is to stand from `start` to the caret. */
  text: string;
  start: number;
  note: string;
}

function offersFor(text: string, caret: number, names: Name[]): Offer[] {
  const offers: Offer[] = [];
  if (/^[\p{L}\p{N}]/u.test(text.slice(caret))) {
    return offers;
  }
  const people = names.find(({ kind }) => kind === "category")?.name;
  for (let start = Math.max(0, caret - LONGEST_START); start <= caret - SHORTEST_START; start++) {
    if (/[\p{L}\p{N}]$/u.test(text.slice(0, start))) {
      continue;
    }
    const typed = text.slice(start, caret);
    for (const { name, category, kind } of names) {
      const isLonger = name.length > typed.length && name.toLowerCase().startsWith(typed.toLowerCase());
      // "the do" goes on as "the dog", but "an" as "Ann".
      const completed = kind === "item" && category !== people ? typed + name.slice(typed.length) : name;
      if (isLonger && offers.every((offer) => offer.text !== completed)) {
        offers.push({ text: completed, start, note: category ?? (kind === "category" ? "list" : kind) });
      }
    }
  }
  return offers.slice(0, MOST_OFFERED);
}

export function useCompletion(box: RefObject<HTMLTextAreaElement | null>, names: Name[], type: (text: string) => void) {
  const id = useId();
  const [offers, setOffers] = useState<Offer[]>([]);
  // Until an arrow picks one, Enter means what it usually does.
  const [picked, setPicked] = useState(-1);
  const close = () => setOffers((offers) => (offers.length > 0 ? [] : offers));
  const offersNow = () => (box.current ? offersFor(box.current.value, box.current.selectionStart, names) : []);

  const refresh = () => {
    setOffers(offersNow());
    setPicked(-1);
  };
  const accept = (offer: Offer | undefined) => {
    if (offer && box.current) {
      box.current.setRangeText(offer.text, offer.start, box.current.selectionStart, "end");
      type(box.current.value);
    }
    close();
  };
  /** It returns whether the key was for the list. */
  const handleKey = (event: KeyboardEvent): boolean => {
    const { key } = event;
    if (offers.length === 0 || event.altKey || event.shiftKey) {
      return false;
    }
    if (key === "ArrowDown" || key === "ArrowUp") {
      setPicked(key === "ArrowDown" ? (picked + 1) % offers.length : (picked < 1 ? offers.length : picked) - 1);
    } else if ((key === "Tab" || (key === "Enter" && picked >= 0)) && offersNow().length > 0) {
      accept(offersNow()[Math.max(0, picked)]);
    } else {
      if (["Escape", "ArrowLeft", "ArrowRight", "Home", "End"].includes(key)) {
        close();
      }
      return false;
    }
    event.preventDefault();
    return true;
  };

  const isOpen = offers.length > 0;
  const attributes = {
    "aria-autocomplete": names.length > 0 ? ("list" as const) : undefined,
    "aria-controls": isOpen ? id : undefined,
    "aria-activedescendant": isOpen && picked >= 0 ? `${id}-${picked}` : undefined,
  };
  const list = isOpen && (
    <ul class="offers" id={id} role="listbox" aria-label="Names">
      {offers.map((offer, index) => (
        <li
          id={`${id}-${index}`}
          role="option"
          aria-selected={index === picked}
          // The field must keep the focus.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => accept(offer)}
        >
          {offer.text} <span class="faint">{offer.note}</span>
          {index === Math.max(0, picked) && <kbd aria-hidden="true">Tab</kbd>}
        </li>
      ))}
    </ul>
  );
  return { attributes, list, refresh, close, handleKey };
}
