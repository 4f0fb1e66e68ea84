# Who the player can be, and the rules of a fight.

hero:
  name: Wren
  stats:
    vitality: { name: Vitality, description: "Each point is 5 HP. The one answer to blows that no guard stops.", start: 11, per_point: 1 }
    spirit: { name: Spirit, description: "Each point is 3 mana. Every 12 bring back 1 more each round.", start: 4, per_point: 1 }
    might: { name: Physical attack, description: "Swords, axes, daggers and a warrior's skills.", start: 5, per_point: 1 }
    magic: { name: Magical attack, description: "Staves, orbs, rune-axes, spells and healing.", start: 5, per_point: 1 }
    defence: { name: Defence, description: Softens every blow. 50 would halve them., start: 2, per_point: 2 }
    speed: { name: Speed, description: "Who acts first. Lead a foe by more than 6, and each point makes it miss 3% (36% at most).", start: 4, per_point: 1 }
  max_hp: vitality * 5
  max_mp: spirit * 3
  levels: { max: 20, xp: 30 + level * 38 }
  points: { start: 0, per_level: 3, reallocate: true }
  gold: 20
  items: { shop_apron: 1, linctus: 2 }
  story: >-
    Three hundred winters ago the colour began to go out of Eldgard. It left the hills first, and
    then the sea, and last the faces of children. You have never seen any.


    Hedda Crake took you in off the snow. Her mothers ground colours for kings; she grinds axes,
    and keeps their four hundred jars clean. This morning a letter lay on her doorstone, under
    twenty pieces of gold.


    "Five colours are left," it says, "and five misers hoard them. Green, yellow, blue, white,
    red. Lift them with a badger brush, give them to the night carrier, and I swear that there
    shall be such a morning as no one living has seen. A Friend."


    Hedda reads it twice. "No common badger will do. My mothers had their brushes from the Great
    Brock, who sleeps under Greimog Forest." Then she takes down your coat. "I should like to see
    green, {hero}," she says. "Once."

# Every race can wield at least one physical and one magical type, so no pairing is a trap.
races:
  human:
    name: Human
    icon: person
    description: >-
      Fair at everything, and can Endure to get back health and mana. Weak to shadow.
      Wields swords, daggers, staves and orbs.
    stats: { vitality: 1, spirit: 1, might: 1, magic: 1 }
    takes: { shadow: 130 }
    wields: [sword, dagger, staff, orb]
    learns: [{ level: 1, spells: [muddle_through] }]
  elf:
    name: Elf
    icon: woman-elf-face
    description: >-
      Quick and slight, and can Sidestep a whole round of blows. Weak to crushing. Bears
      nothing heavier than a dagger or an orb.
    stats: { vitality: -1, spirit: 2, might: 1, magic: 2, speed: 5 }
    takes: { crushing: 130 }
    wields: [dagger, orb]
    learns: [{ level: 1, spells: [sidestep] }]
  dwarf:
    name: Dwarf
    icon: dwarf-face
    description: >-
      Slow and solid, and can Stand as Stone to send blows back. Weak to storm.
      Wields only axes; for magic, an axe with runes on it.
    stats: { vitality: 2, defence: 4, speed: -2 }
    takes: { storm: 130 }
    wields: [axe, rune_axe]
    learns: [{ level: 1, spells: [dig_in] }]
  orc:
    name: Orc
    icon: orc-head
    description: >-
      Hits hardest, and can call up Blood-Wrath to hit harder. Weak to frost. Wields swords, axes
      and staves.
    stats: { vitality: 1, spirit: -1, might: 3, magic: 2, defence: -2 }
    takes: { frost: 130 }
    wields: [sword, axe, staff]
    learns: [{ level: 1, spells: [take_offence] }]

# Each class lists a weapon for every race. What the hero cannot wield is left out.
classes:
  warrior:
    name: Warrior
    icon: swordman
    description: You swung the hammer at Hedda's forge. Physical skills and plenty of health.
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
      - { level: 13, spells: [clear_the_shop, lift] }
      - { level: 16, spells: [final_demand] }
  mage:
    name: Mage
    icon: pointy-hat
    description: You learnt the runes on the oldest jars. Fire, frost and storm, and a thin skin.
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
      - { level: 13, spells: [kiln, lift] }
      - { level: 16, spells: [vanishing_point] }
  healer:
    name: Healer
    icon: caduceus
    description: You sat up with the sick through the long dark. Healing, holy light and a little poison.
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
      - { level: 13, spells: [matins, lift] }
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
  miss: min(36, max(0, target.speed - speed - 6) * 3) # only the really nimble are ever missed
  # The last two terms are the King's Arm-Ring and Cinnabar's Scale.
  damage: >-
    amount * (100 + 40 * wields(kings_charm) * target.affected(wide_open)
    + 20 * wields(dragons_charm) * (1 - min(1, hp * 2 / max_hp))) / (100 + target.defence * 2)
  flee: 50
  recover: 1 + level / 7 + spirit / 12 + 2 * wields(cloak) + 2 * wields(dyers_charm)
  xp: (30 + level * 38) / 6 # a sixth of a level, so a land's set fights carry the hero to its keeper with some to spare
  gold: 7 + level * 3 / 2 + 1d4
  beneath: 3
  # A stance's own terms outweigh the match, and it holds for two rounds. So it is chosen for this
  # move and the next: whoever Presses a foe that is wide open is still Pressing when the blow falls.
  stances:
    win: 110
    lose: 92
    cooldown: 2
    list:
      - { id: feint, name: Feint, tell: circles }
      - { id: parry, name: Parry, tell: stands fast, deals: 80, takes: 70 }
      - { id: press, name: Press, tell: bears down, deals: 125, takes: 130 }
  defeat:
    gold: 15
    hp: 50
    say: You wake with frost in your hair and your purse lighter. It was not your day to die.

# A few rolled points keep two meetings with one champion from being quite the same.
ranks:
  champion: { points: [10, 20], reward: 250 }
  keeper: { points: [12, 18], reward: 450, boss: true }

tips:
  battle: >-
    Read what each foe is about to do, and answer it; `examine` a foe to learn its moves. Press
    deals more and takes more, and Parry less of both. A stance holds for two rounds, so think of
    the blow after this one. It also gives a small edge: Press over a foe that "circles", Feint over
    one that "stands fast", and Parry over one that "bears down".
  hurt: Rest costs nothing at Crake's, or wherever a land will shelter you. Not all of them will.
  level: >-
    You have points to spend, and can take them back outside a fight, to suit the foe ahead. Attack
    breaks chants, Speed slips the blows of slow things, and Spirit lasts out a long road.
  gear: Gear does nothing in the bag. Put it on from your inventory.
  defeat: Rest, and think back to what your foe showed you before the blow. Every great stroke has an answer.
