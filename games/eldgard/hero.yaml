# Who the player can be, and the rules of a fight.

hero:
  name: Wren
  stats:
    vitality: { name: Vitality, description: Each point is 5 HP., start: 11, per_point: 1 }
    spirit: { name: Spirit, description: Each point is 3 mana., start: 4, per_point: 1 }
    might: { name: Physical attack, description: "Swords, axes, daggers and a warrior's skills.", start: 5, per_point: 1 }
    magic: { name: Magical attack, description: "Staves, orbs, rune-axes, spells and healing.", start: 5, per_point: 1 }
    defence: { name: Defence, description: Softens every blow. 50 would halve them., start: 2, per_point: 2 }
    speed: { name: Speed, description: Added to the roll for who acts first., start: 4 }
  max_hp: vitality * 5
  max_mp: spirit * 3
  levels: { max: 20, xp: 30 + level * 38 }
  points: { start: 0, per_level: 3, reallocate: true }
  gold: 20
  items: { shop_apron: 1, linctus: 2 }
  story: >-
    The colour has been going out of Eldgard for three hundred years, so slowly that people
    blamed their eyes. Grass is the shade of porridge. Last spring a man was hanged in
    Kindling for selling a carrot that he had described as orange.


    You run errands for Hedda Crake, colourman, who has had nothing to put in her jars since
    before you were born, and has gone into weapons. This morning there was a letter on the
    mat, with twenty gold pieces in it.


    "Five colours are left," it says, "and five misers are sitting on them. Green, yellow,
    blue, white, red. Let some brave person lift them with a badger brush and give them to
    the night carrier, and I promise the finest morning that anyone ever saw. A Friend of
    Colour."


    "Lovely handwriting," says Hedda. "Get your coat, {hero}."

# Every race can wield at least one physical and one magical type, so no pairing is a trap.
races:
  human:
    name: Human
    icon: person
    description: >-
      Fair at everything, and can Muddle Through to get back health and mana. Weak to shadow.
      Wields swords, daggers, staves and orbs.
    stats: { vitality: 1, spirit: 1, might: 1, magic: 1 }
    takes: { shadow: 130 }
    wields: [sword, dagger, staff, orb]
    learns: [{ level: 1, spells: [muddle_through] }]
  elf:
    name: Elf
    icon: woman-elf-face
    description: >-
      Quick and slight, and can Sidestep a whole round of blows. Weak to crushing. Will be
      seen with nothing heavier than a dagger or an orb.
    stats: { vitality: -1, spirit: 2, might: 1, magic: 2, speed: 5 }
    takes: { crushing: 130 }
    wields: [dagger, orb]
    learns: [{ level: 1, spells: [sidestep] }]
  dwarf:
    name: Dwarf
    icon: dwarf-face
    description: >-
      Slow and solid, and can Dig In to send blows back. Weak to storm, because of the
      buckles. Wields only axes; for magic, an axe with runes on it.
    stats: { vitality: 2, defence: 4, speed: -2 }
    takes: { storm: 130 }
    wields: [axe, rune_axe]
    learns: [{ level: 1, spells: [dig_in] }]
  orc:
    name: Orc
    icon: orc-head
    description: >-
      Hits hardest, and can Take Offence to hit harder. Weak to frost. Wields swords, axes
      and staves, and breaks anything smaller.
    stats: { vitality: 1, spirit: -1, might: 3, magic: 2, defence: -2 }
    takes: { frost: 130 }
    wields: [sword, axe, staff]
    learns: [{ level: 1, spells: [take_offence] }]

# Each class lists a weapon for every race. What the hero cannot wield is left out.
classes:
  warrior:
    name: Warrior
    icon: swordman
    description: You did the shop's heavy lifting, and its debts. Physical skills and plenty of health.
    stats: { vitality: 2, might: 3, defence: 2 }
    growth: { vitality: 1, might: 1 }
    favours: { might: 6, vitality: 3, defence: 2, spirit: 1 }
    items: { sword_1: 1, axe_1: 1, dagger_1: 1 }
    learns:
      - { level: 1, spells: [cleave, fighting_retreat] }
      - { level: 2, spells: [pommel] }
      - { level: 4, spells: [second_wind] }
      - { level: 7, spells: [lunge] }
      - { level: 10, one_of: [turpentine, hamstring] }
      - { level: 13, spells: [clear_the_shop] }
      - { level: 16, spells: [final_demand] }
  mage:
    name: Mage
    icon: pointy-hat
    description: You read the labels on the top shelf. Fire, frost and storm, and a thin skin.
    stats: { spirit: 3, magic: 4 }
    growth: { spirit: 1, magic: 1 }
    favours: { magic: 5, vitality: 5, defence: 2 }
    items: { staff_1: 1, orb_1: 1, rune_axe_1: 1 }
    learns:
      - { level: 1, spells: [ember, smoke] }
      - { level: 2, spells: [rime] }
      - { level: 4, spells: [siphon] }
      - { level: 7, spells: [thunderclap] }
      - { level: 10, one_of: [varnish, craquelure] }
      - { level: 13, spells: [kiln] }
      - { level: 16, spells: [vanishing_point] }
  healer:
    name: Healer
    icon: caduceus
    description: You saw to the customers who tasted things. Healing, holy light and a little poison.
    stats: { vitality: 1, spirit: 3, magic: 3 }
    growth: { vitality: 1, magic: 1 }
    favours: { magic: 6, spirit: 3, vitality: 2, defence: 1 }
    items: { staff_1: 1, orb_1: 1, rune_axe_1: 1 }
    learns:
      - { level: 1, spells: [rebuke, mend, called_away] }
      - { level: 2, spells: [wrong_dose] }
      - { level: 4, spells: [bonesetter] }
      - { level: 7, spells: [poultice] }
      - { level: 10, one_of: [bedside_manner, bloodletting] }
      - { level: 13, spells: [matins] }
      - { level: 16, spells: [last_rites] }

trades:
  even: { name: As you are, icon: scales, description: No trade. }
  stout:
    name: Stout
    icon: heart-plus
    description: 15 more HP, for 2 less of each attack.
    stats: { vitality: 3, might: -2, magic: -2 }
  keen:
    name: Keen
    icon: swords-power
    description: 2 more of each attack, for 15 less HP.
    stats: { vitality: -3, might: 2, magic: 2 }

battle:
  attack: strike
  defend: brace
  show_dice: true
  order: 1d20 + speed
  miss: max(0, target.speed - speed - 4) * 3 # only the really nimble are ever missed
  damage: amount * 50 / (50 + target.defence)
  flee: 50
  recover: 1 + level / 7
  xp: 10 + level * 5
  gold: 5 + level * 2 + 1d4
  stances:
    win: 130
    lose: 75
    list:
      - { id: press, name: Press, tell: leans in hard }
      - { id: feint, name: Feint, tell: glances the wrong way }
      - { id: parry, name: Parry, tell: hangs back and waits }
  defeat:
    gold: 15
    hp: 50
    say: >-
      You come round with your boots off and your purse lighter. Somebody has pinned a
      receipt to you.

# A few rolled points keep two meetings with one champion from being quite the same.
ranks:
  champion: { points: [10, 20], reward: 200 }
  keeper: { points: [10, 20], reward: 300, boss: true }

tips:
  battle: >-
    Watch how the enemy stands. Parry one that leans in, Press one that glances the wrong way,
    and Feint at one that hangs back. Changing stance costs no turn.
  hurt: Resting is free, at Crake's and in the middle of every zone.
  level: You have points to spend. You can take them back later, so try things.
  gear: Gear does nothing in the bag. Put it on from your inventory.
  junk: Hedda will buy that.
  shop: Hedda brings out better stock at levels 4, 7, 10, 13 and 16.
  defeat: Rest before you try again, and Brace when you see something large coming.
