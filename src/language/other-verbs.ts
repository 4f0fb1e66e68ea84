/** Groups of verbs that are near in meaning, so that a rule for one may answer another. The first of each is a standard verb. */
const GROUPS =
  `open crack force unbolt unlatch pry, close slam, take grip clasp gather pluck harvest retrieve scoop borrow coil, drop dump,
  put fit install pop stash stuff slip tuck wrap, give bring deliver lend serve sell trade swap, show confront lure tempt,
  tie bind lash moor hitch hook nail, untie release free loosen unhook unchain, rub grease brush mop rinse scrape, push flick ram flip slide hit move,
  attack beat bust swat, cut saw hack slash slit carve, light kindle start shine strike burn, extinguish douse, talk chat haggle compliment challenge,
  examine scan, shout hail summon, buy order hire rent, pour tip drain transfer, dig shovel clear, ask beg, drink lap, warm melt thaw boil cook,
  pay bribe, turn wind crank tighten work, pull raise hoist lift, fix patch clear, ride paddle pole punt pedal, go dash rush ski march,
  play bet wager gamble, hide shelter, open unhook, open raise, close lower, throw roll, search lift move, ring strike sound toll`
    .split(",")
    .map((group) => group.trim().split(" "));

/** For each verb, the verbs of all the groups that it is in. */
export const NEAR_VERBS = new Map<string, string[]>();
for (const group of GROUPS) for (const verb of group) NEAR_VERBS.set(verb, [...(NEAR_VERBS.get(verb) ?? []), ...group]);

/** Common verbs that no game knows unless its author adds them. Each is meant as typed, and is no slip for another. */
export const OTHER_VERBS = new Set([
  ...NEAR_VERBS.keys(),
  ...`accuse arm bail bait bake bat block blot bob bounce brake build bump cap cast charge cheat chip clamp claw click cling clip
  clock come cool crop cure curl deal die do dock dress drill drip duck end fall fell file flap float flop flow fuel
  glide glow glue grin grow harm hatch heal heap heel help hunt hurt hush jam join keep lace land latch lead leak
  learn let link list load loan loop loot lose love lug mail make mash match milk nip nurse pace pack part paste
  peck peel peep pin pinch prick prime print prop purr rake reap reel rest rig rob sand scare seal seat
  see seek send sew shape share shave shoo shop shred sign sink skip sling smear snap soak soap sow spell
  split spot spray stake stamp steam steep sting stoke stop sway swipe tack tame tape tend test tick toast top
  tow trap tread trip try wail warn weed win wink wire wring`.split(/\s+/),
]);
