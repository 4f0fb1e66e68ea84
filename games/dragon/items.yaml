gear_types:
  weapon: { slot: weapon, icon: broadsword }
  coat: { slot: body, icon: leather-vest }
  hat: { slot: head, icon: brodie-helmet }
  charm: { slot: neck, icon: gem-pendant }
  ring: { slot: finger, icon: ring }
  shoes: { slot: feet, icon: metal-boot }
  comb: { slot: hair, icon: comb }
  mirror: { slot: belt, icon: mirror-mirror }

shops:
  apothecary:
    name: Pell's
    greeting: '"Red for the body and green for the wits," says Mr Pell, "and you must thaw them under your arm."'
    sells: [cordial, peppermint]

items:
  # Potions work by fractions, so the same two are worth buying from first to last.
  cordial:
    name: Healing Cordial
    icon: health-potion
    kind: potion
    price: 50
    description: Rosehips, picked after the frost. Restores 40% of your health.
    do: [{ heal: max_hp * 2 / 5 }]
  peppermint:
    name: Mana Peppermint
    icon: magic-potion
    kind: potion
    price: 30
    description: One green swallow. Restores 75% of your mana.
    do: [{ restore: max_mp * 3 / 4 }]
  spoon:
    name: Lost Spoon
    icon: spoon
    kind: junk
    price: 20
    description: It fell down the back of somebody's hearth. Mr Pell will give you something for it.

  parish_sword:
    name: Old Sword
    icon: broadsword
    type: weapon
    stats: { power: 1 }
    description: It has hung over the church door so long that wrens have nested in the hilt.
  rat_knife:
    name: Rat Knife
    icon: plain-dagger
    type: weapon
    stats: { power: 1 }
    description: Your father's, and his mother's, and worn as thin as a willow leaf.
  bean_pole:
    name: Bean Pole
    icon: wizard-staff
    type: weapon
    stats: { power: 1 }
    description: Whatever you stick it in, it puts out a leaf by morning.
  sweeps_jerkin:
    name: Sweep's Jerkin
    icon: leather-vest
    type: coat
    stats: { armour: 3 }
    description: One part leather and two parts soot.
  sergeants_helmet:
    name: Sergeant's Helmet
    icon: brodie-helmet
    type: hat
    stats: { armour: 3 }
    description: Rubbed bright every morning for three hundred years.
  tolly_muffler:
    name: Tolly Muffler
    icon: bandana
    type: charm
    stats: { vigour: 2, focus: 1 }
    description: His mother began it, and every Tolly since has knitted a row. It goes round you three times.
  drowned_ring:
    name: Drowned Man's Ring
    type: ring
    stats: { power: 2, luck: 5 }
    description: It is always wet.

  # The three gifts. See `defend` for what they do.
  iron_shoes:
    name: Iron Shoes
    type: shoes
    stats: { armour: 1 }
    description: Defend in these, and your next blow has the whole hill behind it.
  bone_comb:
    name: Bone Comb
    type: comb
    stats: { focus: 1 }
    description: Defend with this in your hair, and it combs out every ill effect and a little of the hurt.
  silver_mirror:
    name: Silver Mirror
    type: mirror
    stats: { luck: 3 }
    description: Defend with this at your belt, and most of what gets through goes back where it came from.

  # Each key is passed around the household, which is why an underling may be carrying it.
  goblin_key:
    name: Iron Key
    icon: key
    kind: key
    description: The Goblin King's. It has two sets of teeth, as if it were made for two locks.
  skeleton_key:
    name: Bone Key
    icon: skeleton-key
    kind: key
    description: The Skeleton Lord's. He is short of one finger.
  vampire_key:
    name: Silver Key
    icon: boss-key
    kind: key
    description: The Vampire Count's. Its second set of teeth is worn much smoother than its first.

  final_demand:
    name: The Count's Bill
    icon: scroll-unfurled
    kind: quest
    description: A penny a hearth, fire or no fire. The paper is as dry as a dead leaf.
  doorstop:
    name: Grey Stone
    icon: stone-block
    kind: quest
    description: Glassy where it is chipped. The Oddys have always kept it by the oven, and have forgotten why.
  firepot:
    name: Firepot
    icon: covered-jar
    kind: quest
    description: A clay pot with holes in the lid, for carrying a light next door.
  tollys_letter:
    name: Jack Tolly's Letter
    icon: envelope
    kind: quest
    description: To Mother, by the pump, Nether Ingle.
  ledger:
    name: The Count's Book
    icon: book-cover
    kind: quest
    description: Every name in the valley is in it, and yours is not yet dry.
  live_coal:
    name: Live Coal
    icon: burning-embers
    kind: quest
    description: You made this.
