/** Verbs that are near enough to a standard one, which comes first, to stand for it unless an author gives them a meaning. */
export const NEAR_VERBS = new Map(
  `open crack force unbolt unlatch, close slam, take grip clasp gather pluck harvest retrieve scoop borrow, drop dump,
  put fit install pop stash stuff slip tuck, give bring deliver lend serve, tie bind lash moor hitch hook nail,
  untie release free loosen unhook, rub brush mop rinse scrape, push flick ram, attack beat bust,
  cut saw hack slash slit carve, light kindle start, extinguish douse, talk chat, examine scan,
  shout hail summon, buy order hire`
    .split(",")
    .map((group) => group.trim().split(" "))
    .flatMap(([verb = "", ...others]) => others.map((other) => [other, verb] as const)),
);

/** Common verbs that no game knows unless its author adds them. Each is meant as typed, and is no slip for another. */
export const OTHER_VERBS = new Set([
  ...NEAR_VERBS.keys(),
  ...`arm bail bait bake bat beg bet block blot bob brake build bump cap cheat chip clamp claw clear click cling clip
  clock coil come cool crop cure curl dash deal die dock dress drill drip end fall fell file flap flop flow fuel
  glide glow glue grin grow harm hatch heal heap heel hunt hurt hush jam join keep lace land lap latch lead leak
  learn let link list loan loop loot lose love lug mail make mash match milk nip nurse pace pack part paste patch
  peck peel peep pin pinch pole prick prime print prop punt rake reap reel rest rig rob rush sand scare seal seat
  see seek sell send sew shape share shave shoo shop shred sign sink skip sling smear snap soak soap sow spell
  split spot spray stake steam steep sting stoke stop swap sway swipe tack tame tape tend test tick tip toast toll
  tow trade trap tread trip try wail warn weed win wink wire work wring`.split(/\s+/),
]);
