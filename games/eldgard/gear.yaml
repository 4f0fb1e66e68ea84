# Equipment, medicine and the shop. A piece of gear gives only its type, level and rarity; its
# stats and price follow from those. There is one tier to a zone, with every type in each tier,
# so that no race and class is ever left without something to buy.

gear_types:
  sword:
    name: Sword
    icon: broadsword
    slot: weapon
    stats: { might: 7 + level * 2, defence: 1 + level / 4 }
    price: 15 + level * (12 + level)
  axe:
    name: Axe
    icon: battle-axe
    slot: weapon
    stats: { might: 9 + level * 2 }
    price: 15 + level * (12 + level)
  dagger:
    name: Dagger
    icon: plain-dagger
    slot: weapon
    stats: { might: 6 + level * 2, speed: 2 }
    price: 12 + level * (11 + level)
    attack: stab
  staff:
    name: Staff
    icon: wizard-staff
    slot: weapon
    stats: { magic: 8 + level * 2 }
    price: 15 + level * (12 + level)
    attack: bolt
  orb:
    name: Orb
    icon: crystal-ball
    slot: weapon
    stats: { magic: 6 + level * 2, spirit: 1 + level / 6 }
    price: 12 + level * (11 + level)
    attack: twin_sparks
  rune_axe:
    name: Rune-axe
    icon: magic-axe
    slot: weapon
    stats: { magic: 8 + level * 2, might: 3 + level }
    price: 15 + level * (12 + level)
    attack: rune_cut
  armour:
    name: Armour
    icon: leather-armor
    slot: armour
    stats: { defence: 3 + level * 2 }
    price: 10 + level * (9 + level)
  # These two give up defence for a trick, which is written into `braced` and `battle.recover`.
  thorn_coat:
    name: Thorn coat
    icon: thorny-vine
    slot: armour
    stats: { defence: 2 + level * 3 / 2 }
    price: 10 + level * (9 + level)
  cloak:
    name: Cloak
    icon: cowled
    slot: armour
    stats: { defence: 1 + level * 3 / 2, speed: 2 + level / 4 }
    price: 10 + level * (9 + level)
  charm: &charm
    name: Charm
    icon: gem-pendant
    slot: charm
    stats: { vitality: 1 + level / 3, spirit: 1 + level / 6 }
    price: level * 10
  # Each keeper's charm is a type of its own, so that a formula can ask for it with `wields`.
  goblins_charm: *charm
  kings_charm: *charm
  dyers_charm: *charm
  washers_charm: *charm
  dragons_charm: *charm
  # The pedlar's arm-rings. One can be worn, each has its price in the wearing, and none is ever dropped.
  wolf_ring:
    name: Arm-ring
    icon: wolf-head
    slot: arm
    stats: { might: 2 + level * 2 / 3, magic: 2 + level * 2 / 3, defence: 0 - level }
    price: level * (20 + level * 9)
  bear_ring:
    name: Arm-ring
    icon: gem-pendant
    slot: arm
    stats: { vitality: 1 + level / 3, defence: level / 2, speed: -4 }
    price: level * (20 + level * 9)
  hare_ring:
    name: Arm-ring
    icon: rabbit
    slot: arm
    stats: { speed: 4 + level / 2, spirit: 1 + level / 2, vitality: -1 }
    price: level * (20 + level * 9)

# A rare weapon is about as good as a common one of the next tier.
qualities:
  common: { power: 100 }
  rare: { power: 120 }
  heirloom: { power: 150 }

items:
  linctus: { name: Birch Sap, kind: potion, icon: health-potion, price: 12, description: Heals 35 HP., do: [{ heal: 35 }] }
  embrocation: { name: Angelica Draught, kind: potion, icon: round-potion, level: 7, price: 40, description: Heals 80 HP., do: [{ heal: 80 }] }
  sovereign_remedy:
    name: Well-Water
    kind: potion
    icon: heart-bottle
    level: 13
    price: 85
    description: Heals 140 HP, and ends every ailment.
    do: [{ heal: 140 }, { dispel: bad }]
  strong_tea: { name: Skald's Mead, kind: potion, icon: beer-stein, level: 4, price: 30, description: Restores half your mana., do: [{ restore: max_mp / 2 }] }

  # What common foes leave: one row in the bag, and one command to sell.
  old_iron: { name: Old Iron, kind: junk, icon: anvil-impact, price: 60, description: Hedda will give you something for it. }

  # The pedlar's pack
  pitch_pot:
    name: Pot of Pitch
    kind: potion
    icon: fire-bottle
    level: 4
    price: 110
    description: Thrown, it burns every foe.
    target: foes
    do: [{ damage: 10 + level * 7, element: fire }]
  rowan_cross:
    name: Rowan Cross
    kind: potion
    icon: magic-shield
    level: 7
    price: 140
    description: Snapped, it ends every ailment and takes some blows for you.
    do: [{ dispel: bad }, { effect: rowan_ward }]
  wolf_ring_1: { name: Horn Wolf-Ring, type: wolf_ring, level: 4 }
  bear_ring_1: { name: Horn Bear-Ring, type: bear_ring, level: 4 }
  hare_ring_1: { name: Horn Hare-Ring, type: hare_ring, level: 4 }
  wolf_ring_2: { name: Iron Wolf-Ring, type: wolf_ring, level: 9 }
  bear_ring_2: { name: Iron Bear-Ring, type: bear_ring, level: 9 }
  hare_ring_2: { name: Iron Hare-Ring, type: hare_ring, level: 9 }
  wolf_ring_3: { name: Silver Wolf-Ring, type: wolf_ring, level: 14 }
  bear_ring_3: { name: Silver Bear-Ring, type: bear_ring, level: 14 }
  hare_ring_3: { name: Silver Hare-Ring, type: hare_ring, level: 14 }

  # Tier 1: Greimog. The shop sells the common pieces; champions drop the rare ones.
  sword_1: { name: Hearth Sword, type: sword, level: 1 }
  axe_1: { name: Kindling Axe, type: axe, level: 1 }
  dagger_1: { name: Bone Knife, type: dagger, level: 1 }
  staff_1: { name: Hazel Staff, type: staff, level: 1 }
  orb_1: { name: Net Float, type: orb, level: 1 }
  rune_axe_1: { name: Notched Hatchet, type: rune_axe, level: 1 }
  shop_apron: { name: Forge Leathers, type: armour, level: 1 }
  rare_sword_1: { name: Bridge-Warden's Sword, type: sword, level: 1, quality: rare }
  rare_axe_1: { name: Gribble's Cleaver, type: axe, level: 1, quality: rare }
  rare_dagger_1: { name: Boar's Tusk, type: dagger, level: 1, quality: rare }
  rare_staff_1: { name: Cauldron Stave, type: staff, level: 1, quality: rare }
  rare_orb_1: { name: Owl's Eye, type: orb, level: 1, quality: rare }
  rare_rune_axe_1: { name: Root-Rune Axe, type: rune_axe, level: 1, quality: rare }
  rare_armour_1: { name: Dead Man's Cloak, type: cloak, level: 1, quality: rare, description: &cloak A cloak brings back 2 more mana each round. }
  charm_1: { name: Copper Thimble, type: goblins_charm, level: 4, quality: heirloom, description: "Worn thin by three hundred winters of mending. With it, Brace ends every ailment." }

  # Tier 2: Asvangald
  sword_2: { name: Watchman's Sword, type: sword, level: 4 }
  axe_2: { name: Felling Axe, type: axe, level: 4 }
  dagger_2: { name: Eel Knife, type: dagger, level: 4 }
  staff_2: { name: Rowan Staff, type: staff, level: 4 }
  orb_2: { name: Sea-Glass Orb, type: orb, level: 4 }
  rune_axe_2: { name: Lettered Axe, type: rune_axe, level: 4 }
  armour_2: { name: Boiled Leather, type: armour, level: 4 }
  cloak_2: { name: Wadmal Cloak, type: cloak, level: 4, description: *cloak }
  thorns_2: { name: Bramble Coat, type: thorn_coat, level: 4, description: &thorns "Brace in it, and near half of the blow goes back." }
  rare_sword_2: { name: Sword of the Ninth, type: sword, level: 4, quality: rare }
  rare_axe_2: { name: Doom-Ring Axe, type: axe, level: 4, quality: rare }
  rare_dagger_2: { name: Tally Knife, type: dagger, level: 4, quality: rare }
  rare_staff_2: { name: Precentor's Staff, type: staff, level: 4, quality: rare }
  rare_orb_2: { name: True Weight, type: orb, level: 4, quality: rare }
  rare_rune_axe_2: { name: Axe of Laws, type: rune_axe, level: 4, quality: rare }
  rare_armour_2: { name: Byrnie of the Ninth, type: armour, level: 4, quality: rare }
  charm_2: { name: King's Arm-Ring, type: kings_charm, level: 7, quality: heirloom, description: "He meant it for whoever should bring him the day. You deal 40% more to a foe that is wide open." }

  # Tier 3: Niddrulenn
  sword_3: { name: Ring-Hilt Sword, type: sword, level: 7 }
  axe_3: { name: Bearded Axe, type: axe, level: 7 }
  dagger_3: { name: Bodkin, type: dagger, level: 7 }
  staff_3: { name: Wayfarer's Staff, type: staff, level: 7 }
  orb_3: { name: Quartz Orb, type: orb, level: 7 }
  rune_axe_3: { name: Rhyming Axe, type: rune_axe, level: 7 }
  armour_3: { name: Ring Mail, type: armour, level: 7 }
  cloak_3: { name: Otter Cloak, type: cloak, level: 7, description: *cloak }
  thorns_3: { name: Blackthorn Coat, type: thorn_coat, level: 7, description: *thorns }
  rare_sword_3: { name: Perse's Answer, type: sword, level: 7, quality: rare }
  rare_axe_3: { name: Pollarding Axe, type: axe, level: 7, quality: rare }
  rare_dagger_3: { name: Grafting Knife, type: dagger, level: 7, quality: rare }
  rare_staff_3: { name: Osier Wand, type: staff, level: 7, quality: rare }
  rare_orb_3: { name: Oak Apple, type: orb, level: 7, quality: rare }
  rare_rune_axe_3: { name: Ogham Axe, type: rune_axe, level: 7, quality: rare }
  rare_armour_3: { name: Moth-Silk Cloak, type: cloak, level: 7, quality: rare, description: *cloak }
  charm_3: { name: Dyer's Ring, type: dyers_charm, level: 10, quality: heirloom, description: "Ithrenna wore it in the vat for three centuries. It brings back 2 more mana each round." }

  # Tier 4: Etterfrost
  sword_4: { name: Willow-Leaf Sword, type: sword, level: 10 }
  axe_4: { name: Crescent Axe, type: axe, level: 10 }
  dagger_4: { name: Thorn Stiletto, type: dagger, level: 10 }
  staff_4: { name: Heartwood Staff, type: staff, level: 10 }
  orb_4: { name: Moonstone Orb, type: orb, level: 10 }
  rune_axe_4: { name: Saga Axe, type: rune_axe, level: 10 }
  armour_4: { name: Quilted Brigandine, type: armour, level: 10 }
  cloak_4: { name: Eider Cloak, type: cloak, level: 10, description: *cloak }
  thorns_4: { name: Pike-Tooth Coat, type: thorn_coat, level: 10, description: *thorns }
  rare_sword_4: { name: Long Icicle, type: sword, level: 10, quality: rare }
  rare_axe_4: { name: Ice-Cutter's Axe, type: axe, level: 10, quality: rare }
  rare_dagger_4: { name: Ninth Tooth, type: dagger, level: 10, quality: rare }
  rare_staff_4: { name: Widow's Distaff, type: staff, level: 10, quality: rare }
  rare_orb_4: { name: Heart of Hail, type: orb, level: 10, quality: rare }
  rare_rune_axe_4: { name: Ferryman's Tally, type: rune_axe, level: 10, quality: rare }
  rare_armour_4: { name: Bearskin, type: armour, level: 10, quality: rare }
  charm_4: { name: Whalebone Pin, type: washers_charm, level: 13, quality: heirloom, description: "It fastened her daughter's shawl. With it, Brace lets only half as much through." }

  # Tier 5: Beorggwnis
  sword_5: { name: Cold-Forged Sword, type: sword, level: 13 }
  axe_5: { name: Glacier Axe, type: axe, level: 13 }
  dagger_5: { name: Walrus Dirk, type: dagger, level: 13 }
  staff_5: { name: Narwhal Staff, type: staff, level: 13 }
  orb_5: { name: Hailstone Orb, type: orb, level: 13 }
  rune_axe_5: { name: Law-Speaker's Axe, type: rune_axe, level: 13 }
  armour_5: { name: Furred Hauberk, type: armour, level: 13 }
  cloak_5: { name: Wolfskin Cloak, type: cloak, level: 13, description: *cloak }
  thorns_5: { name: Horseshoe-Nail Coat, type: thorn_coat, level: 13, description: *thorns }
  rare_sword_5: { name: Unquenched Blade, type: sword, level: 13, quality: rare }
  rare_axe_5: { name: Slag Splitter, type: axe, level: 13, quality: rare }
  rare_dagger_5: { name: Egg Tooth, type: dagger, level: 13, quality: rare }
  rare_staff_5: { name: Fire-Iron, type: staff, level: 13, quality: rare }
  rare_orb_5: { name: Live Coal, type: orb, level: 13, quality: rare }
  rare_rune_axe_5: { name: Master's Mark, type: rune_axe, level: 13, quality: rare }
  rare_armour_5: { name: Stoker's Leathers, type: armour, level: 13, quality: rare }
  charm_5: { name: Cinnabar's Scale, type: dragons_charm, level: 16, quality: heirloom, description: "Grey now, and still warm. Below half your health, you deal 20% more." }

  # Tier 6: Fantanir
  sword_6: { name: Black Glass Sword, type: sword, level: 16 }
  axe_6: { name: Forge-King's Axe, type: axe, level: 16 }
  dagger_6: { name: Silver Misericord, type: dagger, level: 16 }
  staff_6: { name: Basalt Staff, type: staff, level: 16 }
  orb_6: { name: Furnace Pearl, type: orb, level: 16 }
  rune_axe_6: { name: Last-Word Axe, type: rune_axe, level: 16 }
  armour_6: { name: Drakescale Coat, type: armour, level: 16 }
  cloak_6: { name: Raven Cloak, type: cloak, level: 16, description: *cloak }
  thorns_6: { name: Wyrm-Spine Coat, type: thorn_coat, level: 16, description: *thorns }
  rare_sword_6: { name: Dullahan's Sabre, type: sword, level: 16, quality: rare }
  rare_axe_6: { name: Bone Saw, type: axe, level: 16, quality: rare }
  rare_dagger_6: { name: Leech's Lancet, type: dagger, level: 16, quality: rare }
  rare_staff_6: { name: Lich's Crozier, type: staff, level: 16, quality: rare }
  rare_orb_6: { name: Lich's Heart, type: orb, level: 16, quality: rare }
  rare_rune_axe_6: { name: Oath-Breaker, type: rune_axe, level: 16, quality: rare }
  rare_armour_6: { name: Carrier's Cloak, type: cloak, level: 16, quality: rare, description: *cloak }

effects:
  rowan_ward: { name: Warded, icon: magic-shield, good: true, turns: 5, absorb: max_hp / 3 }

# A shop for each tier, so that nothing outgrown is ever on the counter. town.yaml picks by level.
shops:
  pedlar:
    name: Orm's Pack
    greeting: >-
      "The wolf bites and leaves you bare," says Orm, "the bear is slow, and the hare is thin. Horn to
      begin with; iron and silver when you have grown into them."
    sells: [wolf_ring_1, bear_ring_1, hare_ring_1, rowan_cross, pitch_pot]
  pedlar_2:
    name: Orm's Pack
    greeting: '"Iron now," says Orm. "The wolf still leaves you bare, the bear is no quicker, and the hare no fatter."'
    sells: [wolf_ring_2, bear_ring_2, hare_ring_2, rowan_cross, pitch_pot]
  pedlar_3:
    name: Orm's Pack
    greeting: Orm unpicks the hem of his coat for the silver. "I was keeping these to be buried in."
    sells: [wolf_ring_3, bear_ring_3, hare_ring_3, rowan_cross, pitch_pot]
  crakes:
    name: Crake's
    greeting: >-
      Hedda lays the iron out on a sheepskin. "Take what will bring you home. I shall have better for
      each new land."
    sells: [linctus, sword_1, axe_1, dagger_1, staff_1, orb_1, rune_axe_1, shop_apron]
  crakes_2:
    name: Crake's
    greeting: >-
      "Three ways to dress," says Hedda. "Plain armour stops the most. A cloak brings your mana back
      sooner. And brace in a thorn coat, and whatever hits you will be sorry."
    sells: [linctus, strong_tea, sword_2, axe_2, dagger_2, staff_2, orb_2, rune_axe_2, armour_2, cloak_2, thorns_2]
  crakes_3:
    name: Crake's
    greeting: >-
      "Elves," says Hedda, and lays out the fine work. "Mail for blows, a cloak for mana, thorns for bracing."
    sells: [embrocation, linctus, strong_tea, sword_3, axe_3, dagger_3, staff_3, orb_3, rune_axe_3, armour_3, cloak_3, thorns_3]
  crakes_4:
    name: Crake's
    greeting: >-
      Everything on the sheepskin has been greased against frost. "Mail for blows, a cloak for mana,
      thorns for bracing. And carry more to drink than you think you need."
    sells: [embrocation, strong_tea, sword_4, axe_4, dagger_4, staff_4, orb_4, rune_axe_4, armour_4, cloak_4, thorns_4]
  crakes_5:
    name: Crake's
    greeting: >-
      "Mail for blows, a cloak for mana, thorns for bracing," says Hedda. "And look over those charms of
      yours. The newest is not always the one for the day."
    sells: [sovereign_remedy, embrocation, strong_tea, sword_5, axe_5, dagger_5, staff_5, orb_5, rune_axe_5, armour_5, cloak_5, thorns_5]
  crakes_6:
    name: Crake's
    greeting: >-
      She has melted down her own anvil. "Mail, cloak or thorns. Buy it all now: I do not think that he
      lets his guests pop home."
    sells: [sovereign_remedy, embrocation, strong_tea, sword_6, axe_6, dagger_6, staff_6, orb_6, rune_axe_6, armour_6, cloak_6, thorns_6]
