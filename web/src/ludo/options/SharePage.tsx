import { LinkButton, LinkNote } from "../../shell/LinkButton";
import { store } from "../table";

export function SharePage() {
  return (
    <>
      <LinkButton game="ludo" store={store} what="game-link" query={{ type: "share-game" }} />
      <LinkNote />
    </>
  );
}
