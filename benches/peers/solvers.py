"""General solvers, asked for a solution and for proof that there is no second.

Each returns the seconds that the solver itself took. Building its input in Python is not counted.
"""

import itertools
import time

import clingo
from pysat.solvers import Solver

from rows import OFFSETS, Row

Clauses = list[list[int]]


class Cnf:
    """Direct and order encodings, channelled, with support clauses for the binary relations."""

    def __init__(self, row: Row) -> None:
        self.places = range(row.people)
        self.cells = row.people * row.people * row.categories
        self.fresh = itertools.count(2 * self.cells + 1)
        self.clauses: Clauses = []
        for item in range(row.people * row.categories):
            self.add_item(item)
        for category, place in itertools.product(range(row.categories), self.places):
            column = [self.at(category * row.people + index, place) for index in self.places]
            self.clauses += [column, *([-a, -b] for a, b in itertools.combinations(column, 2))]
        for kind, items in row.clues:
            self.clauses += self.clue(kind, items)

    def at(self, item: int, place: int) -> int:
        return 1 + item * len(self.places) + place

    def by(self, item: int, place: int) -> int:
        """The item is at this place or before it."""
        return self.cells + self.at(item, place)

    def add_item(self, item: int) -> None:
        self.clauses += [[self.at(item, p) for p in self.places], [self.by(item, self.places[-1])]]
        self.clauses.append([-self.by(item, 0), self.at(item, 0)])
        for place in self.places:
            at, by, earlier = self.at(item, place), self.by(item, place), self.by(item, place - 1)
            self.clauses.append([-at, by])
            if place:
                self.clauses += [[-earlier, by], [-at, -earlier], [-by, earlier, at]]

    def less(self, a: int, b: int) -> Clauses:
        return [[-self.by(b, 0)], *([-self.by(b, p), self.by(a, p - 1)] for p in self.places[1:])]

    def same_if(self, guard: int, a: int, b: int) -> Clauses:
        return [[-guard, -self.at(x, p), self.at(y, p)] for p in self.places for x, y in ((a, b), (b, a))]

    def supported(self, a: int, b: int, offsets: list[int]) -> Clauses:
        return [[-self.at(a, p), *(self.at(b, q) for q in self.places if q - p in offsets)] for p in self.places]

    def clue(self, kind: str, items: list[int]) -> Clauses:
        a, b, c = items[0], items[1], items[-1]
        if kind == "at":
            return [[self.at(a, b)]]
        if kind == "differ":
            return [[-self.at(a, p), -self.at(b, p)] for p in self.places]
        if kind == "before":
            return self.less(a, b)
        if kind == "either":
            first, second = next(self.fresh), next(self.fresh)
            covered = [[-self.at(a, p), self.at(b, p), self.at(c, p)] for p in self.places]
            return [[first, second], *self.same_if(first, a, b), *self.same_if(second, a, c), *covered]
        if kind == "between":
            rising = next(self.fresh)
            up, down = self.less(b, a) + self.less(a, c), self.less(c, a) + self.less(a, b)
            return [[-rising, *clause] for clause in up] + [[rising, *clause] for clause in down]
        return self.supported(a, b, OFFSETS[kind]) + self.supported(b, a, [-offset for offset in OFFSETS[kind]])


def cadical(row: Row) -> float:
    cnf = Cnf(row)
    solver = Solver("cadical195", bootstrap_with=cnf.clauses)
    start, found = time.perf_counter(), 0
    while found < 2 and solver.solve():
        found += 1
        solver.add_clause([-literal for literal in solver.get_model()[: cnf.cells] if literal > 0])
    assert found == 1
    return time.perf_counter() - start


def answer_set_program(row: Row) -> str:
    def less(a: int, b: int, guard: str = "") -> str:
        return f":- {guard}le({b},P), not le({a},P-1)."

    rules = [
        f"p(0..{row.people - 1}). i(0..{row.people * row.categories - 1}). c(0..{row.categories - 1}).",
        "{at(I,P):p(P)}=1 :- i(I).",
        f":- c(C), p(P), not 1 {{at(C*{row.people}+J,P):p(J)}} 1.",
        "le(I,P) :- at(I,P). le(I,P+1) :- le(I,P), p(P+1). #show at/2.",
    ]
    for number, (kind, items) in enumerate(row.clues):
        a, b, c = items[0], items[1], items[-1]
        if kind == "at":
            rules.append(f":- not at({a},{b}).")
        elif kind == "differ":
            rules.append(f":- at({a},P), at({b},P).")
        elif kind == "before":
            rules.append(less(a, b))
        elif kind == "either":
            rules.append(f":- at({a},P), not at({b},P), not at({c},P).")
        elif kind == "between":
            up, down = f"s({number}), ", f"not s({number}), "
            rules += [f"{{s({number})}}.", less(b, a, up), less(a, c, up), less(c, a, down), less(a, b, down)]
        else:
            for x, y, sign in ((a, b, "+"), (b, a, "-")):
                rules.append(f":- at({x},P)" + "".join(f", not at({y},P{sign}({d}))" for d in OFFSETS[kind]) + ".")
    return "\n".join(rules)


def answer_sets(row: Row) -> float:
    program = answer_set_program(row)
    start = time.perf_counter()
    control = clingo.Control(["2", "--warn=none"])
    control.add("base", [], program)
    control.ground([("base", [])])
    with control.solve(yield_=True) as models:
        assert sum(1 for _ in models) == 1
    return time.perf_counter() - start


PEERS = {"cadical": cadical, "clingo": answer_sets}
