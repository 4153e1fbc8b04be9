import type { Person, RoomView } from "../generated/protocol";

export function isSeated(view: RoomView, person: Person): boolean {
  return view.seats.some(({ member }) => member === person.id);
}

export function isAbsent(person: Person): boolean {
  return person.is_gone || person.is_idle;
}
