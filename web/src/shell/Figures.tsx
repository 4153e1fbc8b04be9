import type { ComponentChild } from "preact";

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
          {headings.map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...numbers], row) => (
          <tr key={row}>
            <th scope="row">{name}</th>
            {numbers.map((number, column) => (
              <td key={column}>{number}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
