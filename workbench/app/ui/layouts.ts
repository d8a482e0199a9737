import type { Option } from "./parts/choices";

/** The layouts that any number of people can have. */
export const LAYOUTS: readonly Option[] = [
  ["none", "No places: only who has what"],
  ["row", "In a row"],
  ["circle", "Around a table"],
  ["floors", "On floors, one above another"],
];
