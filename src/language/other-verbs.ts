/** Common verbs that no game knows unless its author adds them. Each is meant as typed, and is no slip for another. */
export const OTHER_VERBS = new Set(
  `arm bail bait bake bat beat beg bet bind block blot bob brake bring brush build bump bust cap chat cheat chip
  clamp clasp claw clear click cling clip clock coil come cool crop cure curl dash deal die dock douse dress drill drip
  dump end fall fell file fit flap flick flop flow fuel glide glow glue grin grip grow hack hail harm hatch heal
  heap heel hire hook hunt hurt hush jam join keep lace land lap lash latch lead leak learn lend let link list loan loop
  loot lose love lug mail make mash match milk mop nail nip nurse pace pack part paste patch peck peel peep pin
  pinch pole pop prick prime print prop punt rake reap reel rest rig rinse rob rush sand saw scare seal seat see
  seek sell send sew shape share shave shoo shop shred sign sink skip slam slash sling slip slit smear snap
  soak soap sow spell split spot spray stake start stash steam steep sting stoke stop stuff swap sway swipe tack
  tame tape tend test tick tip toast toll tow trade trap tread trip try wail warn weed win wink wire work wring`.split(
    /\s+/,
  ),
);
