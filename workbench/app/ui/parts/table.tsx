import type { ComponentChildren } from "preact";
import type { Cell, Table } from "../../engine/types";
import { capitalized } from "../../words";

interface GridProps {
  table: Table;
  label: string;
  drawCell?: (cell: Cell, row: number, column: number) => ComponentChildren;
}

/** A table that scrolls sideways if it must, which a keyboard can do too. */
export function Grid({ table, label, drawCell = (cell) => cell.text }: GridProps) {
  return (
    <div class="grid" role="region" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {table.headings.map((heading) => (
              <th scope="col">{capitalized(heading.replaceAll("_", " "))}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.rows.map((cells, row) => (
            <tr>
              {cells.map((cell, column) =>
                column === 0 ? (
                  <th scope="row">{cell.text}</th>
                ) : (
                  <td class={cell.kind}>{drawCell(cell, row, column)}</td>
                ),
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
