# yaml-language-server: $schema=questwright.schema.json

# This file is the whole game. Change some words or numbers, save it, and play again:
#   questwright play .        plays it
#   questwright check .       proves that no player can get stuck
#   questwright simulate .    has bots play it, to show how hard it is
# A line that starts with # is a note to you; the game ignores it.
# The spaces at the start of a line show what belongs to what, so keep them lined up.
# If your text has a colon in it, put it in quotes: "Warning: troll."

format: 1
title: My Quest
intro: A troll has taken the bridge, and is charging for it. The village has had a whip-round and got you.
goal: Toughen up in the woods, then see the troll off the bridge.
start: village # the room where the player begins

# Stats are yours to invent. Wherever a sum is wanted, you can use their names.
hero:
  stats: { might: { start: 3 }, wits: { start: 3 } }
  max_hp: 18 + level * 6
  max_mp: wits * 2 # mana, which pays for spells
  levels: { max: 3, xp: level * 10 } # the experience needed for the next level
  gold: 5
  items: { pie: 1 }

# The player picks one. `growth` is added at each new level.
classes:
  blacksmith:
    description: Sees every problem as a horseshoe.
    growth: { might: 2, wits: 1 }
    learns: [{ level: 1, spells: [wallop] }]
  hedge_witch:
    description: Knows a word that makes eyebrows catch fire.
    growth: { might: 1, wits: 2 }
    learns: [{ level: 1, spells: [singe] }]

battle:
  attack: strike # the plain attack, from the list below
  xp: level * 10 # what a beaten enemy gives, by its own level
  gold: level * 3

# Every move in a fight is a spell. 1d4 is one roll of a four-sided die.
spells:
  strike: { do: [{ damage: might + 1d4 }] }
  wallop: { cost: 3, cooldown: 2, do: [{ damage: might + 1d6 }, { effect: dazed, chance: 60 }] }
  singe: { cost: 4, element: fire, do: [{ damage: wits + 1d8 }] }

effects:
  dazed: { turns: 1, stun: true }
items:
  pie: { kind: potion, price: 5, description: Mostly turnip., do: [{ heal: 15 }] }
shops:
  bakery: { name: The Bakery, greeting: Heroes pay in advance., sells: [pie] }

enemies:
  badger: { level: 1, hp: 12, stats: { might: 1 }, say: It was having a bad day already. }
  bandit: { level: 2, hp: 20, stats: { might: 3 }, drops: { pie: 50 }, say: He reads his demands off his hand. }
  troll:
    level: 3
    boss: true # no running away
    hp: 55 # health
    stats: { might: 6 }
    takes: { fire: 125 } # fire does 125% of its usual damage
    say: '"Exact change only," says the troll, and picks up a milestone.'

# A room with `choices` or `foes` shows a menu. `to` is where a choice leads.
rooms:
  village:
    name: The Village
    description: Six houses, a bakery, and a queue of people who would like to be across the river.
    choices:
      - { label: Go into the woods, to: woods }
      - { label: Go down to the bridge, to: bridge }
      - { label: Visit the bakery, do: [{ shop: bakery }] }
      - { label: Sleep in a haystack, say: You wake mended and slightly itchy., do: [{ rest: 100 }] }
  woods:
    name: The Woods
    description: Dark, tangled, and full of experience.
    foes: [badger, bandit]
    choices:
      - { label: Back to the village, to: village, key: b }
  bridge:
    name: The Bridge
    description: The sign says TROLL BRIDGE. The R has been added recently.
    choices:
      - label: Dispute the toll
        do:
          - fight: troll # what comes after a fight happens only if it is won
          - win: The troll goes off downstream to try ferries. The village crosses, and forgets what for.
      - { label: Back to the village, to: village, key: b }
