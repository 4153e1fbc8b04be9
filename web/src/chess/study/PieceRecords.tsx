import { useEffect, useState } from "preact/hooks";
import type { PieceRecord } from "../../generated/chess";
import { Button, Segments } from "../../shell/controls";
import { message, say, t } from "../../shell/text";
import { formatNumber } from "../../text/intl";
import { adjustArmy } from "../panels/EndingCard";
import { Pieces } from "../panels/Material";
import { Portrait } from "../pictures";
import { entryFor, facing, finishedKey, purpose, sideChoices } from "../state";
import { ask } from "../table";

/** What each drafted piece did. */
export function PieceRecords() {
  const [records, setRecords] = useState<readonly PieceRecord[]>([]);
  const [side, setSide] = useState(facing.value);
  const game = finishedKey.value;
  useEffect(() => {
    void ask({ type: "list-pieces" }, "piece-records").then((all) => setRecords(all?.pieces ?? []));
  }, [game]);
  return (
    <>
      <div class="setting">
        <Segments
          label={t("record-army")}
          choices={sideChoices()}
          value={side}
          onChange={setSide}
        />
        {(purpose.value === null || purpose.value === "challenge") && (
          <Button look="primary" onClick={adjustArmy}>
            {t("after-adjust")}
          </Button>
        )}
      </div>
      <table class="piece-records">
        <thead>
          <tr>
            <th>{t("record-piece")}</th>
            <th>{t("record-destroyed")}</th>
            <th>{t("record-lived")}</th>
          </tr>
        </thead>
        <tbody>
          {records
            .filter((each) => each.side === side)
            .map((each) => (
              <Row key={each.square} {...each} />
            ))}
        </tbody>
      </table>
    </>
  );
}

function Row({ side, kind, square, victims, points, turns, fate }: PieceRecord) {
  const entry = entryFor(kind);
  const names = victims.map((each) =>
    message("piece-name", { side: each.side, kind: entryFor(each.kind).piece_name }),
  );
  const words = t("record-victims", { names, points });
  return (
    <tr>
      <th scope="row">
        <span class="move">
          <Portrait entry={entry} side={side} />
          {say(entry.name)} <small>{square}</small>
        </span>
      </th>
      <td>
        <div class="victims" role="img" aria-label={words} title={words}>
          <Pieces pieces={victims} />
          {victims.length > 0 ? <b>{formatNumber(points, { signDisplay: "exceptZero" })}</b> : "–"}
        </div>
      </td>
      <td class={fate}>{t("record-life", { fate, turns })}</td>
    </tr>
  );
}
