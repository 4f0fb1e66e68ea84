# Each class has thirteen spells and ends up knowing eight, which keeps the battle menu short.
# A class's first spell cannot be cast twice running, and is at its best after one of the others.

classes:
  warrior:
    name: Warrior
    icon: battle-axe
    description: Nine years a hedger and two in the militia. Strong, and hard to knock down.
    stats: { strength: 3, health: 2, resist: 2 }
    growth: { strength: 1, health: 1 }
    items: { billhook: 1 }
    favours: { strength: 4, attack: 2, health: 2, resist: 1, mana: 1 }
    learns:
      - { level: 1, spells: [hedgers_cut, shoulder] }
      - { level: 2, one_of: [open_a_vein, swathe] }
      - { level: 3, spells: [second_wind] }
      - { level: 4, one_of: [lose_temper, dig_in] }
      - { level: 6, one_of: [split_the_log, thresh] }
      - { level: 8, one_of: [tit_for_tat, poleaxe] }
      - { level: 9, one_of: [harvest_home, fell] }
  mage:
    name: Mage
    icon: wizard-staff
    description: The schoolmistress's child, home from college. Ends fights quickly, and needs to.
    stats: { intellect: 4, mana: 2 }
    growth: { intellect: 1, mana: 1 }
    attack: spark
    items: { ash_plant: 1 }
    favours: { intellect: 4, attack: 1, health: 3, resist: 1, mana: 1 }
    learns:
      - { level: 1, spells: [kindle, black_ice] }
      - { level: 2, one_of: [stubble_fire, hailstones] }
      - { level: 3, spells: [bell_jar] }
      - { level: 4, one_of: [second_reading, refute] }
      - { level: 6, one_of: [burning_glass, hard_frost] }
      - { level: 8, one_of: [looking_glass, alibi] }
      - { level: 9, one_of: [the_college_fire, comet] }
  warlock:
    name: Warlock
    icon: warlock-hood
    description: Reared by the cunning woman on the common. Wears foes down, and lives on what they lose.
    stats: { intellect: 3, health: 1, mana: 1 }
    growth: { intellect: 1, health: 1 }
    attack: spite
    items: { ash_plant: 1 }
    favours: { intellect: 4, attack: 2, health: 2, resist: 1, mana: 1 }
    learns:
      - { level: 1, spells: [tithe, ill_wish] }
      - { level: 2, one_of: [murrain, evil_eye] }
      - { level: 3, spells: [call_the_cat] }
      - { level: 4, one_of: [expenses, indemnity] }
      - { level: 6, one_of: [compound_interest, night_terrors] }
      - { level: 8, one_of: [pound_of_flesh, penalty_clause] }
      - { level: 9, one_of: [foreclose, general_levy] }
  shaman:
    name: Shaman
    icon: water-diviner-stick
    description: Finds our wells, sets our bones and calls the rain. Outlasts anything.
    stats: { intellect: 3, spirit: 3 }
    growth: { intellect: 1, spirit: 1 }
    attack: flint
    items: { ash_plant: 1 }
    favours: { intellect: 4, attack: 2, health: 2, resist: 1, spirit: 1 }
    learns:
      - { level: 1, spells: [thunderstone, set_bones] }
      - { level: 2, one_of: [squall, nettle_bed] }
      - { level: 3, spells: [elf_shot] }
      - { level: 4, one_of: [running_water, hares_legs] }
      - { level: 6, one_of: [forked_lightning, oak_skin] }
      - { level: 8, one_of: [landslip, well_dressing] }
      - { level: 9, one_of: [saint_swithin, blasted_oak] }

spells:
  strike: { name: Strike, icon: sword-slice, do: [{ damage: attack + strength / 2 + 1d4 }] }
  spark: { name: Spark, icon: flint-spark, do: [{ damage: attack + intellect / 2 + 1d4 }] }
  spite: { name: Spite, icon: evil-hand, do: [{ damage: attack + intellect / 2 + 1d4 }] }
  flint: { name: Slung Flint, icon: sling, do: [{ damage: attack + intellect / 2 + 1d4 }] }
  brace:
    name: Brace
    icon: round-shield
    description: Block most of the damage this round, and get some mana back.
    target: self
    quick: true
    do: [{ effect: braced }, { restore: 2 + level / 2 }]

  # Warrior
  hedgers_cut:
    name: Hedger's Cut
    icon: axe-swing
    description: Downwards and slantwise. Deeper in what is Bleeding, Cracked or Stunned.
    cost: 4
    cooldown: 1
    do: [{ damage: attack + strength * (3 + (target.affected(bleeding) or target.affected(cracked) or target.affected(stunned))) / 2 + 1d4 }]
  shoulder:
    name: Shoulder
    icon: shield-bash
    description: As for a stuck door. May stun.
    cost: 4
    cooldown: 3
    do: [{ damage: attack + strength }, { effect: stunned, chance: 60 }]
  open_a_vein:
    name: Open a Vein
    icon: bleeding-wound
    description: A cut that keeps bleeding, in anything that has blood.
    cost: 5
    cooldown: 2
    do: [{ damage: attack + strength + 1d4 }, { effect: bleeding }]
  swathe:
    name: Swathe
    icon: scythe
    description: One long stroke through every foe.
    cost: 6
    cooldown: 1
    target: foes
    do: [{ damage: attack + strength + 1d4 }]
  second_wind:
    name: Second Wind
    icon: lungs
    description: A long breath, that mends a quarter of your health.
    cost: 6
    cooldown: 4
    target: self
    do: [{ heal: max_hp / 4 + spirit * 2 }]
  lose_temper:
    name: Lose Temper
    icon: enrage
    description: Hit now, and harder for four rounds.
    cost: 6
    cooldown: 5
    do: [{ damage: attack + strength }, { effect: furious, on: self }]
  dig_in:
    name: Dig In
    icon: spade
    description: Hit first, and block some of what comes back for three rounds.
    cost: 6
    cooldown: 5
    quick: true
    do: [{ damage: attack + strength }, { effect: dug_in, on: self }]
  split_the_log:
    name: Split the Log
    icon: axe-in-log
    description: Goes through any guard, and lowers Resist.
    cost: 9
    cooldown: 2
    do: [{ damage: attack + strength * 2, pierce: true }, { effect: cracked }]
  thresh:
    name: Thresh
    icon: flail
    description: Two blows, each with your whole Attack behind it.
    cost: 9
    cooldown: 2
    do: [{ damage: attack + strength + 1d4 }, { damage: attack + strength + 1d4 }]
  tit_for_tat:
    name: Tit for Tat
    icon: riposte
    description: Hit first, then send back half of what you are given.
    cost: 10
    cooldown: 4
    quick: true
    do: [{ damage: attack + strength * 3 / 2 }, { effect: mirrored, on: self }]
  poleaxe:
    name: Poleaxe
    icon: knocked-out-stars
    description: Between the eyes. Always stuns.
    cost: 12
    cooldown: 4
    do: [{ damage: attack + strength * 3 / 2 }, { effect: stunned }]
  harvest_home:
    name: Harvest Home
    icon: grain-bundle
    description: Everything standing comes down.
    cost: 15
    cooldown: 3
    target: foes
    do: [{ damage: attack + strength * 2 + 1d8 }]
  fell:
    name: Fell
    icon: axe-in-stump
    description: One stroke at one foe, as for an elm.
    cost: 15
    cooldown: 3
    do: [{ damage: attack + strength * 3 + 1d8 }]

  # Mage
  kindle:
    name: Kindle
    icon: fireball
    description: A handful of fire, thrown. It scalds what is Chilled.
    cost: 5
    element: fire
    cooldown: 1
    do: [{ damage: attack + intellect * (3 + target.affected(chilled)) / 2 + 1d4 }]
  black_ice:
    name: Black Ice
    icon: ice-bolt
    description: Chills a foe, lowering its Attack and Haste.
    cost: 4
    cooldown: 1
    element: frost
    do: [{ damage: attack + intellect + 1d6 }, { effect: chilled }]
  stubble_fire:
    name: Stubble Fire
    icon: fire-wave
    description: Runs along the ground and sets every foe alight.
    cost: 8
    cooldown: 2
    target: foes
    element: fire
    do: [{ damage: attack + intellect / 2 }, { effect: burning }]
  hailstones:
    name: Hailstones
    icon: snowing
    description: The size of pullets' eggs, on every foe.
    cost: 7
    cooldown: 1
    target: foes
    element: frost
    do: [{ damage: attack + intellect + 1d4 }]
  bell_jar:
    name: Bell Jar
    icon: magic-shield
    description: A shield that goes up before anyone can move.
    cost: 7
    cooldown: 4
    target: self
    quick: true
    do: [{ effect: under_glass }]
  second_reading:
    name: Second Reading
    icon: spell-book
    description: Regain mana, and raise Intellect for four rounds.
    cooldown: 6
    target: self
    do: [{ restore: 8 + level * 2 }, { effect: enlightened }]
  refute:
    name: Unsay
    icon: interdiction
    description: Hurts, and ends a foe's blessings. May stun.
    cost: 7
    cooldown: 3
    do: [{ dispel: good }, { damage: attack + intellect * 3 / 2 }, { effect: stunned, chance: 40 }]
  burning_glass:
    name: Burning Glass
    icon: magnifying-glass
    description: A white point of heat that ignores any guard.
    cost: 12
    cooldown: 2
    element: fire
    do: [{ damage: attack + intellect * 5 / 2, pierce: true }]
  hard_frost:
    name: Hard Frost
    icon: frozen-block
    description: Freezes one foe where it stands.
    cost: 12
    cooldown: 4
    element: frost
    do: [{ damage: attack + intellect * 3 / 2 }, { effect: stunned }]
  looking_glass:
    name: Looking Glass
    icon: mirror-mirror
    description: Shields you, and sends half of each blow back.
    cost: 12
    cooldown: 5
    target: self
    quick: true
    do: [{ effect: under_glass }, { effect: mirrored }]
  alibi:
    name: Fern Seed
    icon: invisible
    description: For two rounds nothing can find you to hurt you.
    cost: 14
    cooldown: 7
    target: self
    quick: true
    do: [{ effect: elsewhere }]
  the_college_fire:
    name: Midsummer Fire
    icon: fire-wave
    description: Burns every foe, and goes on burning.
    cost: 20
    cooldown: 3
    target: foes
    element: fire
    do: [{ damage: attack + intellect * 2 }, { effect: burning }]
  comet:
    name: Comet
    icon: comet-spark
    description: Calls the long-haired star down on one foe.
    cost: 20
    cooldown: 3
    do: [{ damage: attack + intellect * 7 / 2 }]

  # Warlock
  tithe:
    name: Tithe
    icon: life-tap
    description: Takes a foe's health and pays you a share, unless it is a stone. The Ill-wished pay more.
    cost: 4
    element: shadow
    cooldown: 2
    do:
      - { damage: &tithe attack + intellect * (5 + 3 * target.affected(ill_wished)) / 4 + 1d4, leech: 25, if: not target.affected(set_in_stone) }
      - { damage: *tithe, if: target.affected(set_in_stone) }
  ill_wish:
    name: Ill Wish
    icon: voodoo-doll
    description: Stings now, and festers for three rounds.
    cost: 4
    cooldown: 2
    element: shadow
    do: [{ damage: attack + intellect * 3 / 4 }, { effect: ill_wished }]
  murrain:
    name: Murrain
    icon: poison-cloud
    description: An ill wish for the whole herd.
    cost: 7
    cooldown: 2
    target: foes
    element: shadow
    do: [{ damage: attack + 1d4 }, { effect: ill_wished }]
  evil_eye:
    name: Evil Eye
    icon: warlock-eye
    description: Hurts, and lowers Attack for three rounds.
    cost: 5
    cooldown: 2
    do: [{ damage: attack + intellect * 3 / 2 }, { effect: weakened }]
  call_the_cat:
    name: Call the Cat
    icon: hollow-cat
    description: Your foster mother's cat comes to fight beside you.
    cost: 9
    cooldown: 8
    target: self
    if: friends < 2
    do: [{ summon: grimalkin }]
  expenses:
    name: Gleaning
    icon: wheat
    description: Hurts a foe, drains its mana and tops up yours.
    cooldown: 3
    do: [{ damage: attack + intellect }, { drain: 4 + level }, { restore: 4 + level, on: self }]
  indemnity:
    name: Ring of Salt
    icon: magic-shield
    description: Ends your ailments and shields you.
    cost: 7
    cooldown: 4
    target: self
    quick: true
    do: [{ dispel: bad }, { effect: under_glass }]
  compound_interest:
    name: Canker
    icon: leeching-worm
    description: Hurts now and every round after. Cast it again and it stacks.
    cost: 8
    element: shadow
    cooldown: 1
    do: [{ damage: attack + intellect * 5 / 4 }, { effect: indebted }]
  night_terrors:
    name: Night Terrors
    icon: terror
    description: Hurts every foe, and may stun each. Stones and the dead do not dream.
    cost: 11
    cooldown: 3
    target: foes
    element: shadow
    do: [{ damage: attack + intellect }, { effect: stunned, chance: 45, if: not target.affected(set_in_stone) and not target.affected(not_signed_for) }]
  pound_of_flesh:
    name: Butcher's Charm
    icon: meat-cleaver
    description: Cuts through any guard, and a third of it comes to you.
    cost: 13
    cooldown: 3
    do: [{ damage: attack + intellect * 2, pierce: true, leech: 35 }]
  penalty_clause:
    name: Witch Bottle
    icon: round-potion
    description: Hit first, then send back half of what you are given.
    cost: 10
    cooldown: 4
    quick: true
    do: [{ damage: attack + intellect * 3 / 2 }, { effect: mirrored, on: self }]
  foreclose:
    name: Passing Bell
    icon: ringing-bell
    description: The more a foe has lost, the more this takes.
    cost: 15
    cooldown: 3
    do: [{ damage: attack + intellect * 2 + (target.max_hp - target.hp) / 5 }]
  general_levy:
    name: Lean Year
    icon: marrow-drain
    description: A tithe on every foe at once.
    cost: 16
    cooldown: 3
    target: foes
    element: shadow
    do: [{ damage: attack + intellect * 2, leech: 20 }]

  # Shaman
  thunderstone:
    name: Thunderstone
    icon: focused-lightning
    description: A small bolt out of a clear sky. Worse for the Weakened and the Nettled.
    cost: 5
    element: storm
    cooldown: 1
    do: [{ damage: attack + intellect * (3 + (target.affected(weakened) or target.affected(nettled))) / 2 + 1d4 }]
  set_bones:
    name: Set Bones
    icon: hand-bandage
    description: Mends you, as you have mended half the parish.
    cost: 6
    cooldown: 3
    target: self
    do: [{ heal: 8 + intellect + spirit * 2 }]
  squall:
    name: Squall
    icon: heavy-rain
    description: Comes in sideways at every foe.
    cost: 7
    cooldown: 1
    target: foes
    element: storm
    do: [{ damage: attack + intellect + 1d4 }]
  nettle_bed:
    name: Nettle Bed
    icon: thorny-vine
    description: Comes up under every foe, and stings for three rounds.
    cost: 7
    cooldown: 2
    target: foes
    do: [{ damage: attack + intellect / 2 }, { effect: nettled }]
  elf_shot:
    name: Elf-shot
    icon: arrowhead
    description: A flint that finds its way round any guard, and lowers Attack.
    cost: 6
    cooldown: 3
    do: [{ damage: attack + intellect + spirit, pierce: true }, { effect: weakened }]
  running_water:
    name: Running Water
    icon: waterfall
    description: Washes off ailments, and heals for four rounds.
    cost: 7
    cooldown: 5
    target: self
    do: [{ dispel: bad }, { effect: mending }]
  hares_legs:
    name: Hare's Legs
    icon: rabbit
    description: A kick, then four rounds of higher Haste and Critical.
    cost: 6
    cooldown: 5
    do: [{ damage: attack + intellect }, { effect: hare_footed, on: self }]
  forked_lightning:
    name: Forked Lightning
    icon: chain-lightning
    description: One tine for each foe.
    cost: 12
    cooldown: 2
    target: foes
    element: storm
    do: [{ damage: attack + intellect * 3 / 2 + 1d8 }]
  oak_skin:
    name: Oak Skin
    icon: oak
    description: Hit first, and block some of what comes back for three rounds.
    cost: 9
    cooldown: 4
    quick: true
    do: [{ damage: attack + intellect * 3 / 2 }, { effect: dug_in, on: self }]
  landslip:
    name: Landslip
    icon: falling-rocks
    description: Drops a hillside on one foe. Usually stuns.
    cost: 14
    cooldown: 4
    do: [{ damage: attack + intellect * 2 }, { effect: stunned, chance: 70 }]
  well_dressing:
    name: Well Dressing
    icon: well
    description: Heals at once, and brings mana back for four rounds.
    cost: 6
    cooldown: 6
    target: self
    do: [{ heal: intellect + spirit * 3 }, { effect: welling }]
  saint_swithin:
    name: Saint Swithin
    icon: lightning-storm
    description: Forty days' rain on every foe. It mends you as it falls.
    cost: 18
    cooldown: 4
    target: foes
    element: storm
    do: [{ damage: attack + intellect * 2 }, { effect: mending, on: self }]
  blasted_oak:
    name: Blasted Oak
    icon: lightning-tree
    description: The whole storm, on one spot.
    cost: 17
    cooldown: 3
    element: storm
    do: [{ damage: attack + intellect * 3 + spirit }]

effects:
  braced: { name: Braced, good: true, turns: 1, guard: 75 }
  dug_in: { name: Dug In, good: true, guard: 35 }
  furious: { name: Furious, good: true, turns: 4, stats: { attack: 3 + level * 3 / 2 } }
  mirrored: { name: Reflecting, good: true, reflect: 50 }
  under_glass: { name: Shielded, good: true, turns: 4, absorb: 8 + intellect * 3 / 2 + spirit }
  enlightened: { name: Enlightened, good: true, turns: 4, stats: { intellect: 2 + level } }
  elsewhere: { name: Unseen, good: true, turns: 2, invulnerable: true }
  mending: { name: Mending, good: true, turns: 4, heal: 4 + spirit }
  welling: { name: Welling, good: true, turns: 4, restore: 3 + spirit / 4 }
  hare_footed: { name: Hare-footed, good: true, turns: 4, stats: { haste: 15 + spirit, critical: 25 } }
  stunned: { name: Stunned, turns: 1, stun: true }
  bleeding: { name: Bleeding, element: blood, damage: 1 + strength / 2 }
  burning: { name: Burning, element: fire, damage: 1 + intellect / 3 }
  nettled: { name: Nettled, damage: 1 + intellect / 3 }
  ill_wished: { name: Ill-wished, element: shadow, damage: 1 + intellect / 2 }
  indebted: { name: Cankered, turns: 4, stacking: stack, element: shadow, damage: intellect / 3 }
  chilled: { name: Chilled, turns: 2, stats: { attack: 0 - 1 - level / 2, haste: 0 - 4 - level } }
  weakened: { name: Weakened, stats: { attack: 0 - 1 - level } }
  cracked: { name: Cracked, stats: { resist: 0 - level * 2 } }

enemies:
  grimalkin:
    name: Grimalkin
    icon: cat
    description: Grey, one-eared, and older than anyone in the parish.
    level: 3
    family: beast
    hp: 10 + level * 6
