"""The benchmark puzzles as plain data: people in a row, and clues of a few kinds about numbered items."""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path

KINDS = {
    "@ = @": "same",
    "@ != @": "differ",
    "@ right_of @": "right",
    "@ next_to @": "next",
    "@ before @": "before",
    "distance(@, @) = 2": "apart2",
    "distance(@, @) = 3": "apart3",
    "@ between @ and @": "between",
    "@ in {@, @}": "either",
}
# For the kinds that fix a distance: where the second item can be, counted from the first.
OFFSETS = {"same": [0], "right": [-1], "next": [-1, 1], "apart2": [-2, 2], "apart3": [-3, 3]}
ITEM = re.compile(r"[A-Z]\d+")


@dataclass
class Row:
    """Item `i` is in category `i // people`. An "at" clue has an item and a position; the others have only items."""

    people: int
    categories: int
    clues: list[tuple[str, list[int]]]


def load(path: Path) -> Row:
    document = tomllib.loads(path.read_text())
    categories = list(document["categories"].values())
    numbers = {item: number for number, item in enumerate(item for items in categories for item in items)}
    clues = []
    for clue in document["clues"]:
        items = [numbers[name] for name in ITEM.findall(clue)]
        if " at " in clue:
            clues.append(("at", [items[0], int(clue.split()[-1]) - 1]))
        else:
            clues.append((KINDS[ITEM.sub("@", clue)], items))
    return Row(len(categories[0]), len(categories), clues)
