format: 1
id: marches
title: The Peppercorn Rent
tagline: Four parishes, seven years' rent owing, and the dead waiting to be let in.
icon: wax-seal
palette: { accent: "#c9783c", tint: "#2f3d2c" }
undo: false

art: |2
       __________________   __________________
      |                  \ /                  |
      |   THE  PARISH     |   Owing, at       |
      |      BOOK         |   Michaelmas:     |
      |       of          |                   |
      |   LONG  TARRY     |   o o o o o o o   |
      |                   |                   |
      |  N. Pym, clerk    |   and the names   |
      |__________________ | __________________|
                         \_/

intro: >-
  I, Nathaniel Pym, forty years clerk of Long Tarry, set this down for you who did it, so that
  your grandchildren may have it right.


  Our four parishes are held from the Landlord Below. The rent is one peppercorn, carried to his
  door each Michaelmas with the names of the year's dead. The Margravine always took it herself.
  Seven years ago she stopped. Since then our dead have had nowhere to go, and the boundary stones
  have been walking inwards. This harvest the bailiffs came, horned like rams, and chalked the
  church for sale.

# The first entry that holds is shown, so the story runs from the bottom of this list up.
goal:
  - if: done(the_last_name)
    text: You have the lease, the names and the pepper. Finish what you owe the living, then find the Low Door on Highfell.
  - if: done(pepper)
    text: One line of the register is blank. Take either road up to Highfell, and ask at the Turn Again how to reach the Margravine.
  - if: has(broken_key)
    text: Have a smith mend the butler's key, and get the pepper from Grist Hall.
  - if: done(the_register)
    text: Get seven peppercorns. Barmaster Wragg, on the road through the Rakes, knows who has them.
  - if: done(the_small_print)
    text: Get the names of the dead. Keziah Tench, who works the ferry in the Sallow Levels, knows where.
  - if: done(beating_the_bounds)
    text: Get the lease back from the Tithe Barn, and take it to Mr Pym. The key is in the churchyard.
  - if: active(beating_the_bounds)
    text: Travel in Tarry Hundred until you find the Pinfold, and turn back the Hoar Stone. Then `go to Long Tarry`, and tell Mr Pym.
  - text: Pay the rent. Begin with Mr Pym, the parish clerk of Long Tarry.

# Each of the three lower parishes sends a witness to the Low Door if the hero has seen a choice through.
conditions:
  tarry_stands: done(jems_wages) or done(jems_drove)
  levels_stand: done(teals_corn) or done(the_sough)
  rakes_stand: done(nans_walk)
  road_chosen: done(take_the_level) or done(take_the_gap)

start: long_tarry

hero:
  name: Perrin
  story: >-
    We met in the vestry to choose who should carry the rent, and for a long while we all looked
    at the floor. Then you said you would go, if somebody would feed your dog. I fed the dog.
  stats:
    attack: { name: Attack, start: 3, per_point: 1, description: Adds to every blow and every harmful spell. }
    resist: { name: Resist, start: 2, per_point: 2, description: Softens the damage you take. }
    strength: { name: Strength, start: 2, per_point: 1, description: Drives a warrior's moves. }
    intellect: { name: Intellect, start: 2, per_point: 1, description: Drives magic. }
    haste: { name: Haste, start: 3, per_point: 2, description: "Who acts first. Slower foes miss you 1% of the time for each point you lead by." }
    spirit: { name: Spirit, start: 2, per_point: 1, description: "Strengthens healing and wards, and brings mana back each round." }
    critical: { name: Critical, start: 4, per_point: 2, description: Percent chance of a critical hit. }
    health: { name: Health, start: 6, per_point: 1, description: Four more health a point. }
    mana: { name: Mana, start: 2, per_point: 1, description: Three more mana a point. }
  # Enemies use these too, so a higher rank means a longer fight as well as a harder one.
  max_hp: 16 + level * 10 + health * 4
  max_mp: 10 + level * 2 + mana * 3
  # The last level is a long one, so that it comes with the Margravine and not before the Wall.
  levels: { max: 10, xp: level * 125 + level * level * 7 - 15 + level / 9 * 2300 }
  points: { start: 10, per_level: 4, reallocate: true }
  gold: 20
  items: { smock: 1, comfrey_tea: 2, bread_and_cheese: 1 }

battle:
  attack: strike
  defend: brace
  order: haste
  miss: max(0, target.haste - haste)
  critical: { chance: critical, power: 160 }
  damage: amount * 60 / (60 + target.resist)
  flee: 70
  beneath: 3
  recover: 1 + spirit / 5
  xp: 4 + level * 6
  gold: 2 + level * 2 + 1d6
  # Enemies hinder a fresh hero and finish off a failing one, and heal only what is badly hurt.
  priorities:
    damage: 20 - 10 * target.hp / target.max_hp
    heal: 50 - 70 * target.hp / target.max_hp
    restore: 20 - 20 * mp / max(1, max_mp)
    drain: 10 * target.mp / max(1, target.max_mp)
    effect: 6 + 10 * target.hp / target.max_hp
    dispel: 4
    summon: 45 - 20 * friends
  defeat:
    gold: 15
    hp: 40
    say: >-
      You die there. But the door Below is shut to you as to everyone, and towards morning you get
      up again, very cold, and lighter in the purse.

ranks:
  common: { name: Common, points: [40, 65], reward: 100 }
  rare: { name: Rare, points: [65, 90], reward: 150 }
  elite: { name: Elite, points: [90, 120], reward: 250 }
  boss: { name: Boss, points: [140, 140], reward: 500, boss: true }

tips:
  battle: Watch what each enemy means to do next, and answer it. `examine` one, and I will tell you what I know of it.
  hurt: You are badly hurt. Potions work in a fight; food works after it; a night's rest is free in Tarry, and dearer the further you go from it.
  level: A new level brings four points to spend. You can take them all back and spend them afresh, outside battle.
  gear: Gear does nothing until you wear it. Whatever you take off stays in your pack.
  junk: Mrs Tibbs will take such rubbish by the apronful, and so will any shop. Only the living carry coin.
  shop: Shops pay two fifths of what they charge, and bring out better stock as your level rises.
  smith: A smith breaks spare gear into scrap, and uses scrap and charcoal to improve basic gear.
  quest: The journal says what is left to do, and where. What you did before you were asked still counts.
  discovery: You need never hunt for a place twice. I have inked it on your `map`, and `go to` with its name takes you there from anywhere. Others turn up as your level rises.
  defeat: Losing costs gold, and nothing killed in that fight counts. Rest, and next time `examine` whoever beat you.

include:
  - classes.yaml
  - families.yaml
  - items.yaml
  - hundred.yaml
  - levels.yaml
  - rakes.yaml
  - arrears.yaml
