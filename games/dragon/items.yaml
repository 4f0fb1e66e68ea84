gear_types:
  weapon: { slot: weapon, icon: broadsword }
  coat: { slot: body, icon: leather-vest }
  hat: { slot: head, icon: brodie-helmet }
  charm: { slot: neck, icon: gem-pendant }
  ring: { slot: finger, icon: ring }
  shoes: { slot: feet, icon: metal-boot }
  comb: { slot: hair, icon: comb }
  mittens: { slot: hands, icon: gloves }
  apron: { slot: body, icon: leather-vest }
  mirror: { slot: belt, icon: mirror-mirror }

shops:
  apothecary:
    name: Pell's
    greeting: >-
      "Red for the body and green for the wits," says Mr Pell. "The rest was left with me for bread, and
      there is more to some of it than shows."
    sells: [cordial, peppermint, billhook, thinking_mittens, sheepskin, bakers_apron, scythe_blade]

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

  # A whole tale's gold buys about half of these, and less for a hero who pays the carter or the Count.
  billhook:
    name: Billhook
    type: weapon
    price: 45
    stats: { power: 3 }
    description: It has laid every hedge in the parish, and would like a change.
  thinking_mittens:
    name: Thinking Mittens
    type: mittens
    price: 70
    stats: { focus: 2 }
    description: Warm hands, clear head. Every plain blow that you strike in them gives back 2 mana.
  sheepskin:
    name: Ram's Fleece
    type: coat
    level: 4
    price: 100
    stats: { armour: 3, vigour: 3 }
    description: He never gave way to anybody, and it has not forgotten.
  bakers_apron:
    name: Baker's Apron
    type: apron
    level: 7
    price: 110
    stats: { armour: 4 }
    description: Mrs Oddy's mother once sat down in the oven in this, and finished her tea.
  scythe_blade:
    name: Scythe Blade
    type: weapon
    level: 7
    price: 170
    stats: { power: 8, vigour: -2 }
    description: Nobody knows who left it. It is all edge, even where you hold it.

  # What the masters give to a hero who would rather be paid than thanked.
  kings_hammer:
    name: King's Hammer
    icon: flat-hammer
    type: weapon
    stats: { power: 5 }
    description: It has made one thing that it is sorry for.
  lords_gorget:
    name: Lord's Gorget
    type: charm
    stats: { armour: 5, vigour: 3 }
    description: Whoever wears it commands at Standfast. At night you can hear them marching.
  servants_bell:
    name: Servant's Bell
    icon: ringing-bell
    kind: potion
    description: Ring it in a fight, and a footman will come and take your part. He will come only once.
    do: [{ summon: hired_footman }]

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
    description: Stand your ground in these, and the whole hill gets behind you.
  bone_comb:
    name: Bone Comb
    type: comb
    stats: { focus: 1 }
    description: It works only while you keep your head down, and it takes out more than tangles.
  silver_mirror:
    name: Silver Mirror
    type: mirror
    stats: { luck: 3 }
    description: Hide behind it, and whoever strikes at you will see how he likes it.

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
    kind: tool
    description: A penny a hearth, fire or no fire. It crackles when you fold it.
  doorstop:
    name: Grey Stone
    icon: stone-block
    kind: tool
    description: It propped Mrs Oddy's door, and has a fresh chip out of it.
  firepot:
    name: Firepot
    icon: covered-jar
    kind: tool
    description: A clay pot with holes in the lid, for carrying a light next door.
  tollys_letter:
    name: Jack Tolly's Letter
    icon: envelope
    kind: quest
    description: To Mother, by the pump, Nether Ingle.
  ledger:
    name: The Count's Book
    icon: book-cover
    kind: tool
    description: Every name in the valley is in it, and yours is not yet dry.
  live_coal:
    name: Live Coal
    icon: burning-embers
    kind: quest
    description: You made this.
