gear_types:
  weapon: { slot: weapon, icon: broadsword }
  coat: { slot: body, icon: leather-vest }
  hat: { slot: head, icon: brodie-helmet }
  charm: { slot: neck, icon: gem-pendant }

shops:
  apothecary:
    name: Pell's
    greeting: '"Everything is cold-pressed," says Mr Pell. "It was not my idea."'
    sells: [cordial, peppermint]

items:
  # Potions work by fractions, so the same two are worth buying from first to last.
  cordial:
    name: Healing Cordial
    icon: health-potion
    kind: potion
    price: 50
    description: Iced rosehip. Restores 40% of your health.
    do: [{ heal: max_hp * 2 / 5 }]
  peppermint:
    name: Mana Peppermint
    icon: magic-potion
    kind: potion
    price: 35
    description: Clears the head. Restores 75% of your mana.
    do: [{ restore: max_mp * 3 / 4 }]

  parish_sword:
    name: Parish Sword
    icon: broadsword
    type: weapon
    stats: { power: 1 }
    description: It has killed a canvas dragon every Christmas for ninety years, and never been sharpened.
  rat_knife:
    name: Rat Knife
    icon: plain-dagger
    type: weapon
    stats: { power: 1 }
    description: You stopped cutting notches in the handle when you ran out of handle.
  bean_pole:
    name: Bean Pole
    icon: wizard-staff
    type: weapon
    stats: { power: 1 }
    description: The book says seasoned rowan, cut by moonlight. The beans were finished with it.
  sweeps_jerkin:
    name: Sweep's Jerkin
    icon: leather-vest
    type: coat
    stats: { armour: 3 }
    description: A long coat, on a goblin.
  sergeants_helmet:
    name: Sergeant's Helmet
    icon: brodie-helmet
    type: hat
    stats: { armour: 3 }
    description: Polished daily for three centuries, and rather thin as a result.
  tolly_muffler:
    name: Tolly Muffler
    icon: bandana
    type: charm
    stats: { vigour: 2, focus: 1 }
    description: Eleven generations have each added a row or two. It goes round you five times.

  # Each key is passed around the household, which is why an underling may be carrying it.
  goblin_key:
    name: Goblin King's Key
    icon: key
    kind: key
    description: Black steel, chewed. It has two sets of teeth, as though made for two locks.
  skeleton_key:
    name: Skeleton Lord's Key
    icon: skeleton-key
    kind: key
    description: Bright steel, stamped ONE OF THREE. Despite appearances, it does not open everything.
  vampire_key:
    name: Vampire Count's Key
    icon: boss-key
    kind: key
    description: Blue steel on a silk ribbon. Its second set of teeth is much more worn than the first.

  final_demand:
    name: Final Demand
    icon: scroll-unfurled
    kind: quest
    description: For one quarter's hearth tax, fire or no fire. The paper is very thin and dry.
  doorstop:
    name: Doorstop
    icon: stone-block
    kind: quest
    description: A grey stone, glassy where it is chipped. Mrs Oddy's family has always kept it by the oven, and has forgotten why.
  firepot:
    name: Firepot
    icon: covered-jar
    kind: quest
    description: A clay pot with holes in the lid, for carrying a light next door.
  tollys_letter:
    name: Private Tolly's Letter
    icon: envelope
    kind: quest
    description: Addressed to Mrs Tolly, by the pump, Nether Ingle.
  ledger:
    name: Hearth Ledger
    icon: book-cover
    kind: quest
    description: Everything that everyone in the valley owes. There is no other copy.
  live_coal:
    name: Live Coal
    icon: burning-embers
    kind: quest
    description: You made this.
