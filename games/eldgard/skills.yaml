# The hero's moves. Damage is an attack stat times (2d6 + 14) times a power, over 300. The dice move
# a blow by a quarter at most, so it can be planned on. A power of 15 is a plain blow, and the right
# weapon adds to it. No skill can be cast twice running, and each class has one that readies another.

spells:
  # --- Plain attacks, chosen by the weapon in hand ---
  strike:
    name: Strike
    icon: sword-slice
    element: cutting
    do: [{ damage: might * (2d6 + 14) * 15 / 300 }]
  stab:
    name: Stab
    icon: knife-thrust
    description: Half the time, it strikes twice.
    element: piercing
    do: [{ damage: might * (2d6 + 14) * 13 / 300 }, { damage: might * (2d6 + 14) * 11 / 300, chance: 50 }]
  bolt:
    name: Bolt
    icon: bolt-spell-cast
    do: [{ damage: magic * (2d6 + 14) * 15 / 300 }]
  rune_cut:
    name: Rune Cut
    icon: magic-axe
    element: cutting
    do: [{ damage: magic * (2d6 + 14) * 15 / 300 }]
  twin_sparks:
    name: Twin Sparks
    icon: double-ringed-orb
    description: Strikes twice, lightly.
    do: [{ damage: magic * (2d6 + 14) * 9 / 300 }, { damage: magic * (2d6 + 14) * 9 / 300 }]
  brace:
    name: Brace
    icon: shield
    description: Blocks most of this round's damage, and gets back a little mana.
    target: self
    quick: true
    do: [{ effect: braced }, { restore: 2 + level / 3 }, { dispel: bad, if: wields(goblins_charm) }]

  lift:
    name: Lift
    icon: large-paint-brush
    description: One quick stroke of the brush takes off whatever a foe has put on.
    quick: true
    hit: 200 # It is the answer to a riddle, and must not be lost to a die.
    cooldown: 2
    do: [{ dispel: good }, { damage: "max(might, magic) * (2d6 + 14) * 9 / 300" }]

  # --- One for each race ---
  muddle_through:
    name: Endure
    icon: heart-plus
    description: Gets back some health and mana.
    target: self
    cooldown: 8
    do: [{ heal: max_hp / 5 }, { restore: max_mp / 4 }]
  sidestep:
    name: Sidestep
    icon: dodging
    description: Nothing can hurt you this round, and you cut as you pass.
    quick: true
    cooldown: 6
    do: [{ effect: elsewhere, on: self }, { damage: "max(might, magic) * (2d6 + 14) * 8 / 300" }]
  dig_in:
    name: Stand as Stone
    icon: shield-reflect
    description: For three rounds, blocks part of each blow and sends part back.
    target: self
    quick: true
    cooldown: 7
    do: [{ effect: dug_in }]
  take_offence:
    name: Blood-Wrath
    icon: enrage
    description: Raises both attacks by half, for three rounds.
    target: self
    cooldown: 7
    do: [{ effect: offended }]

  # --- Warrior ---
  cleave:
    name: Cleave
    icon: axe-swing
    description: A heavy cut, and heavier on a Cracked foe. Best with an axe, and good with a sword.
    cost: 4
    element: cutting
    cooldown: 1
    do: [{ damage: might * (2d6 + 14) * (20 + 3 * wields(axe) + 2 * wields(sword) + 5 * target.affected(cracked)) / 300 }]
  pommel:
    name: Pommel
    icon: hammer-drop
    description: A crushing knock that leaves a foe Cracked, and may stun. Best with a sword.
    cost: 4
    cooldown: 2
    element: crushing
    do: [{ damage: might * (2d6 + 14) * (18 + 3 * wields(sword)) / 300 }, { effect: cracked }, { effect: stunned, chance: 20 }]
  second_wind:
    name: Second Wind
    icon: lungs
    description: Heals you. Best with a sword.
    cost: 5
    cooldown: 5
    target: self
    do: [{ heal: max_hp * (30 + 5 * wields(sword)) / 100 }]
  lunge:
    name: Lunge
    icon: piercing-sword
    description: Goes through any guard. Best with a dagger.
    cost: 6
    cooldown: 1
    element: piercing
    do: [{ damage: might * (2d6 + 14) * (24 + 6 * wields(dagger)) / 300, pierce: true }]
  turpentine:
    name: Pitch Brand
    icon: fire-axe
    description: A blade dipped in burning pitch. Best with an axe.
    cost: 6
    cooldown: 2
    element: fire
    do: [{ damage: might * (2d6 + 14) * (22 + 3 * wields(axe)) / 300 }, { effect: burning }]
  hamstring:
    name: Hamstring
    icon: achilles-heel
    description: A low cut that weakens. Best with a dagger.
    cost: 6
    cooldown: 3
    element: cutting
    do: [{ damage: might * (2d6 + 14) * (22 + 4 * wields(dagger)) / 300 }, { effect: weakened }]
  clear_the_shop:
    name: Clear the Hall
    icon: sword-spin
    description: Crushes every enemy. Best with an axe.
    cost: 8
    cooldown: 2
    target: foes
    element: crushing
    do: [{ damage: might * (2d6 + 14) * (25 + 3 * wields(axe)) / 300 }]
  final_demand:
    name: Bane Stroke
    icon: deadly-strike
    description: Three dice. Best with a sword.
    cost: 10
    cooldown: 4
    element: cutting
    do: [{ damage: might * (3d6 + 21) * (24 + 3 * wields(sword)) / 300 }]
  fighting_retreat:
    name: Fighting Retreat
    icon: run
    description: Usually gets you away. With only a dagger to carry, always.
    cost: 2
    target: self
    quick: true
    do: [{ flee: 85 + 15 * wields(dagger) }]

  # --- Mage ---
  ember:
    name: Ember
    icon: fireball
    description: Fire. It splits a Chilled foe as it would a cold jar. Best with a staff.
    cost: 5
    element: fire
    cooldown: 1
    do: [{ damage: magic * (2d6 + 14) * (19 + 3 * wields(staff) + 7 * target.affected(chilled)) / 300 }]
  rime:
    name: Rime
    icon: ice-bolt
    description: Frost that leaves a foe Chilled, slow and weak in the arm. Best with an orb.
    cost: 4
    element: frost
    cooldown: 1
    do: [{ damage: magic * (2d6 + 14) * (19 + 4 * wields(orb)) / 300 }, { effect: chilled }]
  siphon:
    name: Siphon
    icon: life-tap
    description: Heals you by half the harm it does. Best with an orb.
    cost: 7
    cooldown: 3
    do: [{ damage: magic * (2d6 + 14) * (18 + 3 * wields(orb)) / 300, leech: 50 }]
  thunderclap:
    name: Thunderclap
    icon: lightning-storm
    description: Storm that may stun. Best with a rune-axe.
    cost: 8
    cooldown: 2
    element: storm
    do: [{ damage: magic * (2d6 + 14) * (25 + 5 * wields(rune_axe)) / 300 }, { effect: stunned, chance: 25 }]
  varnish:
    name: Amber Skin
    icon: magic-shield
    description: A hard, clear shell that takes the blows for you.
    cost: 8
    cooldown: 5
    target: self
    quick: true
    do: [{ effect: varnished }]
  craquelure:
    name: Stone-Splitter
    icon: cracked-glass
    description: Crushing force that lowers defence. Best with a rune-axe.
    cost: 8
    cooldown: 3
    element: crushing
    do: [{ damage: magic * (2d6 + 14) * (21 + 4 * wields(rune_axe)) / 300 }, { effect: cracked }]
  kiln:
    name: Balefire
    icon: fire-ring
    description: Burns every enemy. Best with a staff.
    cost: 12
    cooldown: 2
    target: foes
    element: fire
    do: [{ damage: magic * (2d6 + 14) * (24 + 3 * wields(staff)) / 300 }, { effect: burning }]
  vanishing_point:
    name: The Gap
    icon: implosion
    description: Three dice, through any guard. Best with an orb.
    cost: 16
    cooldown: 4
    do: [{ damage: magic * (3d6 + 21) * (26 + 4 * wields(orb)) / 300, pierce: true }]
  smoke:
    name: Smoke
    icon: smoke-bomb
    description: Usually gets you away. With an orb, always.
    cost: 2
    target: self
    quick: true
    do: [{ flee: 85 + 15 * wields(orb) }]

  # --- Healer ---
  rebuke:
    name: Daybeam
    icon: sunbeams
    description: Holy light. Best with a staff, and good with an orb.
    cost: 4
    element: holy
    cooldown: 1
    do: [{ damage: magic * (2d6 + 14) * (21 + 3 * wields(staff) + 2 * wields(orb)) / 300 }]
  mend:
    name: Mend
    icon: healing
    description: Heals you. Best with a staff.
    cost: 6
    cooldown: 2
    target: self
    do: [{ heal: magic * (150 + 25 * wields(staff)) / 100 }]
  wrong_dose:
    name: Wolfsbane
    icon: poison-bottle
    description: Poison that goes on working. Best with an orb.
    cost: 5
    cooldown: 3
    element: poison
    do: [{ damage: magic * (2d6 + 14) * (16 + 3 * wields(orb)) / 300 }, { effect: poisoned }]
  bonesetter:
    name: Bone-Song
    icon: broken-bone
    description: The song that knits bone, sung backwards. Crushing, and worse for the Poisoned. Best with a rune-axe.
    cost: 6
    cooldown: 1
    element: crushing
    do: [{ damage: magic * (2d6 + 14) * (21 + 5 * wields(rune_axe) + 7 * target.affected(poisoned)) / 300 }]
  poultice:
    name: Poultice
    icon: herbs-bundle
    description: Ends every ailment, and heals for three rounds.
    cost: 7
    cooldown: 4
    target: self
    do: [{ dispel: bad }, { effect: mending }]
  bedside_manner:
    name: Lull
    icon: sleepy
    description: Holy light that leaves the enemy too drowsy to hit hard. Best with a staff.
    cost: 7
    cooldown: 3
    element: holy
    do: [{ damage: magic * (2d6 + 14) * (21 + 3 * wields(staff)) / 300 }, { effect: weakened }]
  bloodletting:
    name: Bloodletting
    icon: transfuse
    description: A cut that heals you. Best with a rune-axe.
    cost: 7
    cooldown: 3
    element: cutting
    do: [{ damage: magic * (2d6 + 14) * (22 + 4 * wields(rune_axe)) / 300, leech: 35 }]
  matins:
    name: Dawn Bell
    icon: ringing-bell
    description: Holy light on every enemy, and a little health for you. Best with an orb.
    cost: 11
    cooldown: 2
    target: foes
    element: holy
    do: [{ damage: magic * (2d6 + 14) * (25 + 3 * wields(orb)) / 300 }, { heal: magic / 4, on: self }]
  last_rites:
    name: Last Rites
    icon: prayer
    description: Three dice of holy light. Best with a staff.
    cost: 14
    cooldown: 4
    element: holy
    do: [{ damage: magic * (3d6 + 21) * (21 + 3 * wields(staff)) / 300 }]
  called_away:
    name: Safe Conduct
    icon: exit-door
    description: Usually gets you away; with a staff, always.
    cost: 2
    target: self
    quick: true
    do: [{ flee: 85 + 15 * wields(staff) }]

# Heroes and enemies share these. Their strength comes from whoever applied them.
effects:
  braced: { name: Braced, icon: shield, good: true, turns: 1, guard: 70 + 15 * wields(washers_charm), reflect: 150 * wields(thorn_coat) }
  elsewhere: { name: Untouchable, icon: dodging, good: true, turns: 1, invulnerable: true }
  dug_in: { name: As stone, icon: shield-reflect, good: true, guard: 40, reflect: 60 }
  offended: { name: Furious, icon: enrage, good: true, stats: { might: might / 2, magic: magic / 2 } }
  varnished: { name: Shielded, icon: magic-shield, good: true, turns: 4, absorb: magic * 3 / 2 }
  mending: { name: Mending, icon: regeneration, good: true, heal: magic * 2 / 3 }
  covered: { name: Covered, icon: round-shield, good: true, turns: 1, guard: 60 }
  prickly: { name: Prickly, icon: thorny-vine, good: true, reflect: 12 }
  mirrored: { name: Mirrored, icon: mirror-mirror, good: true, turns: 1, reflect: 60 }
  stilled: { name: Still as water, icon: mirror-mirror, good: true, turns: 1, reflect: 100 }
  wide_open: { name: Wide open, icon: cracked-shield, turns: 1, stats: { defence: 0 - defence } }
  regrowing: { name: Regrowing, icon: regeneration, good: true, heal: level }
  stoked: { name: Stoked, icon: upgrade, good: true, turns: 6, stacking: stack, stats: { might: 1 + level * 2 / 3, magic: 1 + level * 2 / 3 } }
  red_hot: { name: Red-hot, icon: flame, good: true, turns: 12, stacking: stack, max_stacks: 8, stats: { might: 6, magic: 22 } }
  thick_coat: { name: Thick coat, icon: paint-brush, good: true, turns: 3, guard: 50 }
  reddened: { name: Red, icon: bleeding-wound, good: true, turns: 3, stats: { magic: magic } }
  vengeful: { name: Vengeful, icon: enrage, good: true, turns: 6, stats: { might: target.might * 3 / 4, magic: target.magic * 3 / 4 } }
  grieving: { name: Grieving, icon: enrage, turns: 40, stats: { might: target.might, magic: target.magic } }
  stunned: { name: Stunned, icon: knocked-out-stars, turns: 1, stun: true }
  poisoned: { name: Poisoned, icon: poison, element: poison, damage: 1 + magic / 5 }
  burning: { name: Burning, icon: flame, turns: 2, element: fire, damage: "max(might, magic) / 5" }
  bleeding: { name: Bleeding, icon: bleeding-wound, stacking: stack, damage: 1 + might / 10 }
  chilled: { name: Chilled, icon: snowflake-1, turns: 2, stats: { speed: -4, might: 0 - 1 - level / 3, magic: 0 - 1 - level / 3 } }
  weakened: { name: Weakened, icon: broken-shield, stats: { might: 0 - 2 - level * 2 / 3, magic: 0 - 2 - level * 2 / 3 } }
  cracked: { name: Cracked, icon: cracked-shield, stats: { defence: 0 - 2 - level } }
  doomed: { name: Doomed, icon: grim-reaper, turns: 4, takes: { shadow: 150 } }
