# What enemies do. An enemy casts the legal move that it wants most, and its plain attack counts
# as 10. Moves are shown a round ahead, so the big ones keep to a rhythm that can be learnt and
# braced against. None costs mana: cooldowns do the pacing.

spells:
  # --- Plain attacks ---
  clout:
    name: Clout
    icon: wood-club
    verb: clouts
    element: crushing
    do: [{ damage: might * 2d6 * 15 / 100 }]
  bite:
    name: Bite
    icon: fangs
    verb: bites
    element: piercing
    do: [{ damage: might * 2d6 * 15 / 100 }]
  slash:
    name: Slash
    icon: saber-slash
    verb: slashes at
    element: cutting
    do: [{ damage: might * 2d6 * 15 / 100 }]
  cold_hand:
    name: Cold Hand
    icon: skeletal-hand
    verb: lays a cold hand on
    element: shadow
    do: [{ damage: magic * 2d6 * 15 / 100 }]
  sleet:
    name: Sleet
    icon: snowing
    verb: flings sleet at
    element: frost
    do: [{ damage: magic * 2d6 * 15 / 100 }]
  scorch:
    name: Scorch
    icon: small-fire
    verb: scorches
    element: fire
    do: [{ damage: magic * 2d6 * 15 / 100 }]
  snap_shot:
    name: Snap Shot
    icon: slingshot
    verb: lets fly at
    element: piercing
    quick: true
    do: [{ damage: might * 2d6 * 14 / 100 }]
  flurry:
    name: Flurry
    icon: claw-slashes
    verb: tears twice at
    element: cutting
    do: [{ damage: might * 2d6 * 9 / 100 }, { damage: might * 2d6 * 9 / 100 }]

  # --- Heavy blows, on a rhythm ---
  charge:
    name: Charge
    icon: charging-bull
    verb: charges
    element: crushing
    if: round % 3 == 2
    priority: 40
    do: [{ damage: might * 2d6 * 32 / 100 }]
  topple:
    name: Topple
    icon: falling-boulder
    verb: comes down on
    element: crushing
    if: round % 3 == 0
    priority: 40
    do: [{ damage: might * 2d6 * 38 / 100 }]
  ambush:
    name: Ambush
    icon: pounce
    verb: springs out at
    element: piercing
    quick: true
    if: round == 1
    priority: 50
    do: [{ damage: might * 2d6 * 26 / 100 }]
  behead:
    name: Behead
    icon: decapitation
    verb: takes a level swing at
    element: cutting
    if: round % 4 == 0
    priority: 45
    do: [{ damage: might * 2d6 * 40 / 100, pierce: true }]
  volley:
    name: Volley
    icon: arrow-cluster
    verb: looses three arrows at
    element: piercing
    cooldown: 3
    priority: 20
    do: [{ damage: might * 2d6 * 9 / 100 }, { damage: might * 2d6 * 9 / 100 }, { damage: might * 2d6 * 9 / 100 }]
  lightning:
    name: Lightning
    icon: focused-lightning
    verb: earths a bolt through
    element: storm
    if: round % 3 == 2
    priority: 40
    do: [{ damage: magic * 2d6 * 30 / 100 }]
  flame_breath:
    name: Flame Breath
    icon: dragon-breath
    verb: breathes fire over
    element: fire
    if: round % 3 == 0
    priority: 40
    do: [{ damage: magic * 2d6 * 26 / 100 }, { effect: burning }]
  blow_up:
    name: Blow Up
    icon: bright-explosion
    verb: goes off all over
    element: fire
    if: round % 4 == 3
    priority: 50
    do: [{ damage: magic * 2d6 * 48 / 100 }]

  # --- Ailments ---
  bad_stew:
    name: Bad Stew
    icon: cooking-pot
    verb: ladles something over
    element: poison
    cooldown: 3
    priority: 20
    do: [{ damage: magic * 2d6 * 10 / 100 }, { effect: poisoned }]
  venom:
    name: Venom
    icon: poison-gas
    verb: puffs venom at
    element: poison
    cooldown: 3
    priority: 20
    do: [{ damage: magic * 2d6 * 11 / 100 }, { effect: poisoned }]
  entangle:
    name: Entangle
    icon: spider-web
    verb: throws a loop round
    cooldown: 4
    priority: 22
    do: [{ damage: might * 2d6 * 10 / 100 }, { effect: stunned, chance: 45 }]
  wail:
    name: Wail
    icon: screaming
    verb: screams at
    element: storm
    cooldown: 4
    priority: 22
    do: [{ damage: magic * 2d6 * 17 / 100 }, { effect: stunned, chance: 35 }]
  maul:
    name: Maul
    icon: bleeding-wound
    verb: mauls
    element: cutting
    cooldown: 1
    priority: 18
    do: [{ damage: might * 2d6 * 14 / 100 }, { effect: bleeding }]
  hex:
    name: Hex
    icon: cursed-star
    verb: says something dreadful about
    element: shadow
    cooldown: 4
    priority: 24
    do: [{ damage: magic * 2d6 * 11 / 100 }, { effect: weakened }]
  dent:
    name: Dent
    icon: armor-punch
    verb: hammers on
    element: crushing
    cooldown: 3
    priority: 21
    do: [{ damage: might * 2d6 * 17 / 100 }, { effect: cracked }]
  levy:
    name: Levy
    icon: take-my-money
    verb: assesses
    element: shadow
    cooldown: 2
    priority: 20
    do: [{ damage: magic * 2d6 * 12 / 100 }, { drain: 2 + level / 2 }]
  frostbite:
    name: Frostbite
    icon: frozen-body
    verb: breathes on
    element: frost
    cooldown: 2
    priority: 20
    do: [{ damage: magic * 2d6 * 18 / 100 }, { effect: chilled }]
  kindle:
    name: Kindle
    icon: burning-embers
    verb: sets light to
    element: fire
    cooldown: 2
    priority: 20
    do: [{ damage: magic * 2d6 * 12 / 100 }, { effect: burning }]
  doom:
    name: Doom
    icon: death-note
    verb: writes down the name of
    element: shadow
    cooldown: 4
    priority: 30
    do: [{ damage: magic * 2d6 * 10 / 100 }, { effect: doomed }]
  drink:
    name: Drink
    icon: neck-bite
    verb: drinks from
    element: shadow
    cooldown: 2
    priority: 20
    do: [{ damage: might * 2d6 * 20 / 100, leech: 100 }]

  # --- Looking after themselves ---
  take_cover:
    name: Take Cover
    icon: round-shield
    target: self
    quick: true
    if: round % 3 == 1
    priority: 30
    do: [{ effect: covered }]
  shield_shove:
    name: Shield Shove
    icon: shield-bash
    verb: ducks behind a shield and shoves
    element: crushing
    quick: true
    cooldown: 2
    priority: 25
    do: [{ effect: covered, on: self }, { damage: might * 2d6 * 12 / 100 }]
  riposte:
    name: Riposte
    icon: riposte
    verb: offers a point to
    element: piercing
    quick: true
    if: round % 3 == 2
    priority: 30
    do: [{ effect: mirrored, on: self }, { damage: might * 2d6 * 9 / 100 }]
  fade:
    name: Fade
    icon: invisible
    verb: drifts through
    element: shadow
    quick: true
    if: round % 3 == 2
    priority: 30
    do: [{ effect: elsewhere, on: self }, { damage: magic * 2d6 * 9 / 100 }]
  glaze:
    name: Glaze
    icon: ice-shield
    target: self
    quick: true
    cooldown: 5
    priority: 25
    do: [{ effect: varnished }]
  work_up:
    name: Work Up
    icon: upgrade
    verb: rages at
    cooldown: 1
    priority: 17
    do: [{ damage: might * 2d6 * 12 / 100 }, { effect: stoked, on: self }]
  lose_temper:
    name: Lose Temper
    icon: enrage
    target: self
    if: hp * 3 < max_hp * 2
    cooldown: 6
    priority: 35
    do: [{ effect: offended }]
  patch_up:
    name: Patch Up
    icon: stitched-wound
    target: friend
    if: hp * 2 < max_hp
    cooldown: 6
    priority: 35
    do: [{ heal: max_hp / 5 }]

  # --- Calling for help, which stops in time so that no fight can stall ---
  call_grandchild:
    name: Call a Grandchild
    icon: goblin
    target: self
    if: friends < 2 and round < 9
    cooldown: 5
    priority: 28
    do: [{ summon: grandchild }]
  raise_bones:
    name: Raise Bones
    icon: raise-skeleton
    target: self
    if: friends < 2 and round < 9
    cooldown: 5
    priority: 28
    do: [{ summon: loose_bones }]
  take_cutting:
    name: Take a Cutting
    icon: sprout
    target: self
    if: friends < 2 and round < 9
    cooldown: 5
    priority: 28
    do: [{ summon: seedling }]
  sketch_bat:
    name: Sketch a Bat
    icon: evil-bat
    target: self
    if: friends < 2 and round < 9
    cooldown: 5
    priority: 28
    do: [{ summon: charcoal_bat }]

  # --- The keepers of the colours, and the Count ---
  green_fingers:
    name: Green Fingers
    icon: vine-whip
    verb: grows brambles through
    element: poison
    if: round % 3 == 0
    priority: 40
    do: [{ damage: magic * 2d6 * 22 / 100 }, { effect: poisoned }]
  high_noon:
    name: High Noon
    icon: sun-radiations
    verb: turns his full face on
    element: holy
    if: round % 3 == 0
    priority: 45
    do: [{ damage: magic * 2d6 * 36 / 100 }]
  the_blues:
    name: The Blues
    icon: big-wave
    verb: tips the vat over
    element: frost
    if: round % 3 == 0
    priority: 45
    do: [{ damage: magic * 2d6 * 30 / 100 }, { drain: 6 }]
  mangle:
    name: Mangle
    icon: stone-wheel
    verb: mangles
    element: crushing
    if: round % 3 == 0
    priority: 45
    do: [{ damage: might * 2d6 * 19 / 100 }, { damage: might * 2d6 * 19 / 100 }]
  vermilion:
    name: Vermilion
    icon: fire-wave
    verb: breathes pure red over
    element: fire
    if: round % 3 == 0
    priority: 45
    do: [{ damage: magic * 2d6 * 36 / 100 }, { effect: burning }]
  starry_night:
    name: Starry Night
    icon: star-swirl
    verb: brings the whole sky wheeling down on
    element: storm
    if: round % 3 == 0
    priority: 45
    do:
      - { damage: magic * 2d6 * 12 / 100 }
      - { damage: magic * 2d6 * 12 / 100 }
      - { damage: magic * 2d6 * 12 / 100 }
  sunflowers:
    name: Sunflowers
    icon: sunflower
    verb: opens twelve burning sunflowers at
    element: fire
    if: round % 3 == 0
    priority: 45
    do: [{ damage: magic * 2d6 * 32 / 100 }, { effect: burning }]
  paint_out:
    name: Paint Out
    icon: paint-brush
    verb: starts painting out
    element: shadow
    cooldown: 3
    priority: 25
    do: [{ damage: magic * 2d6 * 20 / 100 }, { dispel: good }, { effect: cracked }]
