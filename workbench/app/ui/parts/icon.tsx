const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  up: "M6 14l6-6 6 6",
  down: "M6 10l6 6 6-6",
  close: "M6 6l12 12M18 6L6 18",
  bin: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3",
  plus: "M12 5v14M5 12h14",
  tick: "M5 13l4 4L19 7",
  cross: "M7 7l10 10M17 7L7 17",
  several: "M9 9a3 3 0 115 2.2c-1.2 1-2 1.4-2 3M12 18v.1",
  dots: "M6 12v.1M12 12v.1M18 12v.1",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  book: "M12 6C10 4.5 7 4 3 4v14c4 0 7 .5 9 2 2-1.5 5-2 9-2V4c-4 0-7 .5-9 2zM12 6v14",
  dice: "M4 4h16v16H4zM8.5 8.5v.1M15.5 15.5v.1M12 12v.1",
  text: "M4 6h16M4 11h16M4 16h10",
  table: "M3 5h18v14H3zM3 10h18M9 5v14M15 5v14",
  file: "M6 3h8l4 4v14H6zM14 3v4h4",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  id?: string;
  /** It keeps the focus, which a button that is really disabled would lose. */
  isDisabled?: boolean;
  onClick: () => void;
}

export function IconButton({ icon, label, id, isDisabled = false, onClick }: IconButtonProps) {
  return (
    <button
      type="button"
      class="icon-button"
      id={id}
      aria-label={label}
      title={label}
      aria-disabled={isDisabled}
      onClick={() => isDisabled || onClick()}
    >
      <Icon name={icon} />
    </button>
  );
}
