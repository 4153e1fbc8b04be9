import { FlatToken, Tiles } from "../pictures";
import { tokens } from "../stage";
import { OnToken, UNIT } from "./units";

/** The same board without WebGL. */
export function FlatBoard() {
  return (
    <g class="flat">
      <g transform={`scale(${UNIT})`}>
        <Tiles count={8} gap={0.02} />
      </g>
      {tokens.value.map((token) => (
        <OnToken key={token.piece.id} token={token}>
          <g transform={`scale(${token.look.radius * UNIT * 0.95})`}>
            <FlatToken look={token.look} />
          </g>
        </OnToken>
      ))}
    </g>
  );
}
