# What enemies do. Each casts by a `pattern`, shown a round ahead, so every move can be learnt and
# answered. A description says what a move does, and leaves the answer to the player.

spells:
  # --- Plain attacks ---
  clout: { name: Blow, icon: wood-club, verb: strikes, element: crushing, do: [{ damage: might * (2d6 + 14) * 15 / 300 }] }
  bite: { name: Bite, icon: fangs, verb: bites, element: piercing, do: [{ damage: might * (2d6 + 14) * 15 / 300 }] }
  slash: { name: Slash, icon: saber-slash, verb: hews at, element: cutting, do: [{ damage: might * (2d6 + 14) * 15 / 300 }] }
  cold_hand: { name: Cold Hand, icon: skeletal-hand, verb: lays a cold hand on, element: shadow, do: [{ damage: magic * (2d6 + 14) * 14 / 300 }] }
  sleet: { name: Sleet, icon: snowing, verb: drives sleet at, element: frost, do: [{ damage: magic * (2d6 + 14) * 14 / 300 }] }
  scorch: { name: Scorch, icon: small-fire, verb: scorches, element: fire, do: [{ damage: magic * (2d6 + 14) * 15 / 300 }] }
  snap_shot: { name: Snap Shot, icon: slingshot, verb: lets fly at, element: piercing, quick: true, do: [{ damage: might * (2d6 + 14) * 14 / 300 }] }
  flurry:
    name: Flurry
    icon: claw-slashes
    verb: tears twice at
    element: cutting
    do: [{ damage: might * (2d6 + 14) * 9 / 300 }, { damage: might * (2d6 + 14) * 9 / 300 }]
  volley:
    name: Volley
    icon: arrow-cluster
    verb: looses three arrows at
    element: piercing
    do: [{ damage: might * (2d6 + 14) * 10 / 300 }, { damage: might * (2d6 + 14) * 10 / 300 }, { damage: might * (2d6 + 14) * 10 / 300 }]
  ambush: { name: Ambush, icon: pounce, verb: springs at, element: piercing, quick: true, do: [{ damage: might * (2d6 + 14) * 24 / 300 }] }

  # --- Wind-ups: strike while it gathers, and brace for what follows. Taught in Greimog ---
  gather:
    name: Gather Strength
    icon: muscle-up
    description: It is open this round. A great blow comes next.
    verb: draws back, wide open
    target: self
    quick: true
    do: [{ effect: wide_open }]
  charge:
    name: Charge
    icon: charging-bull
    description: All its weight, in a straight line.
    verb: charges
    element: crushing
    do: [{ damage: might * (2d6 + 14) * 22 / 150 }]
  topple:
    name: Downfall
    icon: falling-boulder
    description: A great blow, from above.
    verb: comes down on
    element: crushing
    do: [{ damage: might * (2d6 + 14) * 26 / 150 }]
  behead:
    name: Neck Stroke
    icon: decapitation
    description: A great blow, at the height of a shield rim.
    verb: swings level at
    element: cutting
    do: [{ damage: might * (2d6 + 14) * 28 / 150 }]
  flame_breath:
    name: Flame Breath
    icon: dragon-breath
    description: A great blow that burns on.
    verb: breathes fire over
    element: fire
    do: [{ damage: magic * (2d6 + 14) * 18 / 150 }, { effect: burning }]

  # --- Chants: wound the singer in that round. Taught in Asvangald ---
  draw_breath: { name: Draw Breath, icon: lungs, description: A chant is coming., verb: draws breath, target: self }
  dirge:
    name: Dirge
    icon: sing
    description: No guard stops this song, but it needs an unbroken breath.
    verb: sings the grave open under
    element: shadow
    breaks: 4 + level * 3 / 2
    do: [{ damage: magic * (2d6 + 14) * 26 / 150, pierce: true }]
  lightning:
    name: Call Lightning
    icon: focused-lightning
    description: No guard stops it, but the call needs an unbroken breath.
    verb: calls lightning down on
    element: storm
    breaks: 4 + level * 3 / 2
    do: [{ damage: magic * (2d6 + 14) * 24 / 150, pierce: true }]

  # --- Mirrors: strike another, or hold back. Taught in Niddrulenn ---
  riposte:
    name: Mirror Guard
    icon: riposte
    description: Most of what is dealt to it this round comes back.
    verb: turns a bright edge on
    element: piercing
    quick: true
    do: [{ effect: mirrored, on: self }, { damage: might * (2d6 + 14) * 7 / 300 }]

  # --- Keepers fall first, and the beloved last. Taught in Etterfrost ---
  ward:
    name: Ward
    icon: shield-echoes
    description: Shelters its greater allies, but not itself.
    verb: shelters the others
    target: friends
    quick: true
    do: [{ effect: covered, if: target.max_hp > max_hp }]
  patch_up:
    name: Bind Wounds
    icon: stitched-wound
    description: Mends everyone on its side, while the thread lasts.
    if: round < 16
    verb: is busy with needle and thread
    target: friends
    do: [{ heal: 6 + level * 5 }]
  taste_brew: { name: Taste the Brew, icon: cooking-pot, description: It has never turned her green. It does her good., verb: drinks from her own ladle, target: self, do: [{ heal: 22 }] }
  death_cry:
    name: Death Cry
    icon: screaming
    description: Those who live to hear it fight far harder.
    verb: gives a last cry
    target: friends
    do: [{ effect: vengeful }]

  # --- Rising heat: lift it off with the brush. Taught in Beorggwnis ---
  work_up:
    name: Rising Fury
    icon: upgrade
    description: Each one makes it stronger.
    verb: rages at
    do: [{ damage: might * (2d6 + 14) * 12 / 300 }, { effect: stoked, on: self }]
  stoke:
    name: Stoke
    icon: bellows
    description: Each one heats its whole side.
    verb: breathes heat into its kin
    target: friends
    do: [{ effect: stoked }]
  forge_blast:
    name: Furnace Blast
    icon: fire-wave
    description: No guard stops it, and it is as fierce as he is hot.
    verb: opens his chest on
    element: fire
    do: [{ damage: magic * (2d6 + 14) * 13 / 150, pierce: true }]
  blow_up:
    name: Burst
    icon: bright-explosion
    description: A great blow, all at once.
    verb: bursts over
    element: fire
    do: [{ damage: magic * (2d6 + 14) * 22 / 150 }]

  # --- False blows: do not brace. Taught in Fantanir ---
  false_stroke:
    name: False Stroke
    icon: hook
    description: Slight, unless you brace. Then it hooks your guard aside and goes deep.
    verb: checks the blow, and reaches for
    element: cutting
    do:
      - { damage: might * (2d6 + 14) * 7 / 300 }
      - { damage: might * (2d6 + 14) * 22 / 150, if: target.affected(braced), pierce: true }

  # --- Ailments ---
  bad_stew: { name: Henbane, icon: cooking-pot, verb: flings henbane over, element: poison, do: [{ damage: magic * (2d6 + 14) * 10 / 300 }, { effect: poisoned }] }
  venom: { name: Venom, icon: poison-gas, verb: breathes venom on, element: poison, do: [{ damage: magic * (2d6 + 14) * 11 / 300 }, { effect: poisoned }] }
  entangle:
    name: Snare
    icon: spider-web
    description: Holds you for a round, unless you brace.
    verb: casts a loop round
    do: [{ damage: might * (2d6 + 14) * 10 / 300 }, { effect: stunned, if: not target.affected(braced), chance: 60 }]
  wail: { name: Wail, icon: screaming, verb: wails at, element: storm, do: [{ damage: magic * (2d6 + 14) * 19 / 300 }] }
  maul: { name: Maul, icon: bleeding-wound, verb: mauls, element: cutting, do: [{ damage: might * (2d6 + 14) * 14 / 300 }, { effect: bleeding }] }
  hex: { name: Hex, icon: cursed-star, verb: cuts a rune against, element: shadow, do: [{ damage: magic * (2d6 + 14) * 11 / 300 }, { effect: weakened }] }
  dent: { name: Mail-Breaker, icon: armor-punch, verb: hammers, element: crushing, do: [{ damage: might * (2d6 + 14) * 16 / 300 }, { effect: cracked }] }
  levy: { name: Tithe, icon: take-my-money, verb: takes a tithe of, element: shadow, do: [{ damage: magic * (2d6 + 14) * 12 / 300 }, { drain: 2 + level / 2 }] }
  frostbite: { name: Frostbite, icon: frozen-body, verb: breathes on, element: frost, do: [{ damage: magic * (2d6 + 14) * 16 / 300 }, { effect: chilled }] }
  kindle: { name: Kindle, icon: burning-embers, verb: sets fire to, element: fire, do: [{ damage: magic * (2d6 + 14) * 12 / 300 }, { effect: burning }] }
  doom: { name: Doom, icon: death-note, verb: speaks the doom of, element: shadow, do: [{ damage: magic * (2d6 + 14) * 10 / 300 }, { effect: doomed }] }
  drink: { name: Drink, icon: neck-bite, verb: drinks from, element: shadow, do: [{ damage: might * (2d6 + 14) * 17 / 300, leech: 100 }] }

  # --- Looking after themselves ---
  take_cover: { name: Turn to Stone, icon: round-shield, verb: hardens, target: self, quick: true, do: [{ effect: covered }] }
  shield_shove:
    name: Shield Wall
    icon: shield-bash
    description: Little gets through this round.
    verb: drives a shield into
    element: crushing
    quick: true
    do: [{ effect: covered, on: self }, { damage: might * (2d6 + 14) * 12 / 300 }]
  fade:
    name: Fade
    icon: invisible
    description: Nothing can hurt it this round.
    verb: drifts through
    element: shadow
    quick: true
    do: [{ effect: elsewhere, on: self }, { damage: magic * (2d6 + 14) * 9 / 300 }]
  glaze: { name: Ice Coat, icon: ice-shield, verb: takes on a coat of ice, target: self, quick: true, do: [{ effect: varnished }] }
  lose_temper: { name: Wrath, icon: enrage, verb: gives way to wrath, target: self, do: [{ effect: offended }] }

  # --- Calling for help, which stops in time so that no fight can stall ---
  call_grandchild: { name: Call Kin, icon: goblin, verb: calls her kin, target: self, if: friends < 2 and round < 9, do: [{ summon: grandchild }] }
  raise_bones: { name: Raise Bones, icon: raise-skeleton, verb: wakes the floor, target: self, if: friends < 2 and round < 9, do: [{ summon: loose_bones }] }
  take_cutting: { name: Take Root, icon: sprout, verb: drops a living branch, target: self, if: friends < 2 and round < 9, do: [{ summon: seedling }] }
  sketch_bat: { name: Draw a Bat, icon: evil-bat, verb: draws wings on the air, target: self, if: friends < 2 and round < 9, do: [{ summon: charcoal_bat }] }

  # --- The keepers of the colours, and the Count ---
  green_fingers:
    name: All Summer's Thorns
    icon: vine-whip
    description: A great blow, which poisons unless you brace.
    verb: drives a summer's thorns through
    do: [{ damage: magic * (2d6 + 14) * 26 / 150 }, { effect: poisoned, if: not target.affected(braced) }]
  sun_hymn:
    name: Sun Hymn
    icon: sun-radiations
    description: No guard stops this hymn, but it needs an unbroken breath.
    verb: sings the sun down on
    element: holy
    breaks: 12
    do: [{ damage: magic * (2d6 + 14) * 32 / 150, pierce: true }]
  high_noon:
    name: High Noon
    icon: sun-radiations
    description: The King's own hymn. A scratch will not make him falter.
    verb: turns his whole face on
    element: holy
    breaks: 45
    do: [{ damage: magic * (2d6 + 14) * 24 / 150 }]
  still_water:
    name: Still Water
    icon: mirror-mirror
    description: All that is dealt to her this round comes back.
    verb: goes still as a pool
    target: self
    quick: true
    do: [{ effect: stilled }]
  the_blues:
    name: Deep Water
    icon: big-wave
    description: A cold wave that takes mana with it.
    verb: lifts the deep over
    element: frost
    do: [{ damage: magic * (2d6 + 14) * 12 / 150 }, { drain: 4 }]
  mangle:
    name: Wring
    icon: stone-wheel
    description: Two great twists.
    verb: wrings
    element: crushing
    do: [{ damage: might * (2d6 + 14) * 11 / 150 }, { damage: might * (2d6 + 14) * 11 / 150 }]
  mothers_grief:
    name: Cry for Mother
    icon: screaming
    description: His mother's blows are doubled for the rest of the fight.
    verb: cries for his mother
    target: friends
    do: [{ effect: grieving }]
  smoulder:
    name: Smoulder
    icon: burning-embers
    description: The heat lies on him in coats, like paint.
    verb: glows hotter, and strikes
    element: cutting
    do: [{ damage: might * (2d6 + 14) * 11 / 300 }, { effect: red_hot, on: self }]
  vermilion:
    name: Vermilion
    icon: fire-wave
    description: No guard stops it, and it is as fierce as he is hot.
    verb: breathes pure red over
    element: fire
    do: [{ damage: magic * (2d6 + 14) * 11 / 150, pierce: true }]
  # In the Count's later phases, these priorities and cooldowns make a round of four that starts at the top.
  starry_night:
    name: Starry Night
    priority: 60
    cooldown: 3
    icon: star-swirl
    description: It has weight. Whoever meets it unguarded is stunned.
    verb: brings the whole sky wheeling down on
    do: [{ damage: magic * (2d6 + 14) * 30 / 150 }, { effect: stunned, if: not target.affected(braced) }]
  painted_night:
    name: Painted Night
    priority: 50
    cooldown: 3
    icon: hook
    description: It has no weight. He comes in behind a raised guard, and drinks.
    verb: lets a painted sky fall on
    element: shadow
    do:
      - { damage: magic * (2d6 + 14) * 6 / 300 }
      - { damage: magic * (2d6 + 14) * 22 / 150, if: target.affected(braced), pierce: true, leech: 100 }
  sunflowers:
    name: Sunflowers
    icon: sunflower
    description: The King's hymn, stolen. A scratch will not make him falter.
    verb: opens twelve burning sunflowers on
    element: fire
    breaks: 75
    do: [{ damage: magic * (2d6 + 14) * 24 / 150 }]
  stolen_water:
    name: Stolen Water
    priority: 90
    cooldown: 2
    icon: mirror-mirror
    description: All that is dealt to him this round comes back.
    verb: paints a still pool on the air
    target: self
    quick: true
    do: [{ effect: stilled }]
  impasto:
    name: Impasto
    icon: paint-brush
    description: A coat of wet paint, which halves every blow until it dries or is lifted.
    verb: lays on a thick coat
    target: self
    do: [{ effect: thick_coat }]
  paint_thicket:
    name: Thicket
    icon: sprout
    description: While it stands, little reaches him.
    verb: paints a thicket
    target: self
    priority: 90
    cooldown: 7
    do: [{ summon: painted_thicket }]
  stolen_thorns:
    name: Stolen Thorns
    icon: vine-whip
    description: A great blow, which poisons unless you brace.
    verb: drives a stolen summer through
    priority: 70
    cooldown: 3
    do: [{ damage: magic * (2d6 + 14) * 26 / 150 }, { effect: poisoned, if: not target.affected(braced) }]
  own_red:
    name: His Own Red
    icon: bleeding-wound
    description: It lies on him in a coat, as the dragon's did, and doubles his magic.
    verb: paints himself red
    target: self
    priority: 90
    cooldown: 3
    do: [{ effect: reddened }]
  last_stroke:
    name: Signature
    icon: fire-wave
    description: No guard stops it, and it is as fierce as he is red.
    verb: signs his name across
    priority: 80
    cooldown: 3
    do: [{ damage: magic * (2d6 + 14) * 11 / 150, pierce: true }]
  paint_out:
    name: Paint Out
    icon: paint-brush
    description: Ends your blessings, and thins your armour.
    verb: draws a grey stroke across
    element: shadow
    do: [{ damage: magic * (2d6 + 14) * 15 / 300 }, { dispel: good }, { effect: cracked }]
