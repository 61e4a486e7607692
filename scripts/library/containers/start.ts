import { ascending, type Compare } from "../arrays/order";
import { checkArguments } from "../checks";
import { checkIterable, ifOmitted, noItems } from "../given";

/** What an ordered container starts with: its items, and then their order. Either may be left out. */
export type Start<Item, Key = Item> =
  [items?: Iterable<Item>, compare?: Compare<Key>] | [compare: Compare<Key>];

export function readStart<Item, Key>(
  start: Start<Item, Key>,
  name: string,
): [items: Iterable<Item>, compare: Compare<Key>] {
  const count = start.length;
  checkArguments(count, 2, name);
  const [items = noItems(count), compare = ifOmitted(count, 2, ascending)] = start;
  if (typeof items === "function" && count === 1) return [[], items];
  if (typeof items === "function" || typeof compare !== "function")
    throw new TypeError(`the items come first: use new ${name}(items, compare)`);
  checkIterable(items, name);
  return [items, compare];
}
