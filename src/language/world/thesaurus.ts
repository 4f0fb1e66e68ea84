import type { Adventurer } from "../../rules/world/adventurer.ts";
import type { Thing, Trait } from "../../rules/world/world.ts";
import { bestNamed, namesOf, wordsKnownIn } from "./names.ts";

/** Words that players use for one another. */
const SYNONYMS =
  `hat cap, coat jacket cloak, lamp lantern torch flashlight, phone receiver, grave gravestone headstone tomb,
  money coin penny shilling sixpence sovereign dollar cash, rope cord string, note letter paper message notebook, rug carpet mat, picture painting portrait photo, sofa couch,
  box crate chest, cup mug, spade shovel, bag sack satchel, boots shoes, bucket pail, glasses spectacles specs, tap faucet, sign notice,
  stone rock pebble, knife blade dagger, cupboard cabinet, floor ground, lift elevator, spanner wrench, boat dinghy,
  top upper, bottom lower, big large, small little`
    .split(",")
    .map((group) => group.trim().split(" "));

const groupOf = (word = ""): string[] => SYNONYMS.find((group) => group.includes(word)) ?? [];

/** Parts that go without saying, and the trait of whatever has one. */
const PARTS: [RegExp, Trait][] = [
  [/^(?:lock|keyhole)$/, "locked"],
  [/^lid$/, "openable"],
  [/^switch$/, "switchable"],
];

/** What a name may mean, if the author has given its last word to nothing: `hat` for a cap, `coat` for an overcoat, `lid` for a chest. */
export function likened(adventurer: Adventurer, name: string[], near: Thing[]): Thing[] {
  const noun = name.at(-1) ?? "";
  const { world, doors } = adventurer.atlas;
  // `green one`, `upper gate` for the top one, `ground floor button`, `fuse box` for a fusebox, and `bag of sand` for a sandbag.
  const [respelt] = [
    name.filter((word, at) => word !== "one" && !(word === "floor" && name[at - 1] && name[at + 1])),
    ...groupOf(name[1] && name[0]).map((word) => name.with(0, word)),
    [name.join("")],
    [name.toReversed().join("").replace("of", "")],
  ]
    .map((words) => bestNamed(words, near))
    .filter(([any]) => any);
  const joined = near.filter((thing) => namesOf(thing).full.replace(" ", "") === `${name}`);
  if (respelt || joined[0] || wordsKnownIn(world).has(noun)) return respelt ?? joined;
  const nouns = near.flatMap((thing) => [...namesOf(thing).nouns]);
  const group = groupOf(noun);
  // A clock is no kind of lock.
  const isKind = (word: string, of: string): boolean =>
    (of.length > 3 || /^(?:cup|dog|box|bag|pot|pan)$/.test(of)) && word.length > of.length + 2 && word.endsWith(of);
  const others = nouns.filter(
    (word) => isKind(word, noun) || group.some((each) => word === each || isKind(word, each)),
  );
  const alike = near.filter((thing) => others.some((word) => bestNamed(name.with(-1, word), [thing]).length > 0));
  const [, trait] = PARTS.find(([part]) => part.test(noun)) ?? [];
  if (alike.length > 0 || !trait) return alike;
  const wholes = near.filter(({ id }) => adventurer.is(id, trait) && !(noun === "lid" && doors.has(id)));
  return name.length > 1 ? bestNamed(name.slice(0, -1), wholes) : wholes;
}
