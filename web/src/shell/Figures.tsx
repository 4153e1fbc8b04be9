import type { ComponentChild } from "preact";
import { formatNumber } from "../text/intl";

interface Props {
  readonly headings: readonly string[];
  /** Each is a name, and then its numbers. */
  readonly rows: readonly (readonly [ComponentChild, ...(number | string)[]])[];
}

export function Figures({ headings, rows }: Props) {
  return (
    <table class="figures">
      <thead>
        <tr>
          {headings.map((heading, column) => (
            <th key={column}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...numbers], row) => (
          <tr key={row}>
            <th scope="row">
              <span class="clamped">{name}</span>
            </th>
            {numbers.map((number, column) => (
              <td key={column}>{typeof number === "number" ? formatNumber(number) : number}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
