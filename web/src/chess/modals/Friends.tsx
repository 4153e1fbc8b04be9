import { PlayWithFriends } from "../../rooms/PlayWithFriends";
import { opens } from "./modal";

export function Friends() {
  const note = "Two people take turns here, or pass a game along as text.";
  return (
    <PlayWithFriends game="chess" sharing={{ note, label: "Rooms", open: opens("local-games") }} />
  );
}
