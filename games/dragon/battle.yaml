# The hero moves first, so a kill or a stun cancels the move that was announced. Only thorns and stoops are quicker.
battle:
  attack: strike
  defend: defend
  damage: amount * 30 / (30 + target.armour) * (2 + target.affected(wide_open)) / 2
  critical: { chance: luck, power: 125 }
  recover: 1
  flee: 75
  xp: level * 10
  gold: level + 1
  beneath: 3
  defeat: retry

spells:
  # Two or three, but from a four-sided die, as in Shield Bash, so that the moves in early saves still replay.
  strike:
    name: Strike
    icon: broadsword
    do: [{ damage: power + (3 + 1d4) / 2 }, { restore: 2, on: self, if: wields(mittens) }]

  # Each gift from a chest adds something to this move.
  defend:
    name: Defend
    icon: shield
    description: Block most of this round's damage, and get some mana back.
    target: self
    quick: true
    do:
      - effect: guarding
      - restore: 3
      - { effect: planted, if: wields(shoes) }
      - { heal: max_hp / 25, if: wields(comb) }
      - { dispel: bad, if: wields(comb) }
      - { effect: mirrored, if: wields(mirror) }

effects:
  guarding: { name: Guarding, icon: shield, turns: 1, good: true, guard: 75 }
  stunned: { name: Stunned, icon: knocked-out-stars, turns: 1, stun: true }
  planted: { name: Iron-Shod, icon: metal-boot, turns: 2, good: true, stats: { power: power / 4 } }
  mirrored: { name: Mirrored, icon: mirror-mirror, turns: 1, good: true, reflect: 75 }
  wide_open: { name: Wide Open, icon: cracked-shield, description: Takes half as much again from every blow this round., turns: 1 }

  # It lasts one round, so an enemy that is stunned in that round loses the blow altogether.
  wound_up:
    name: Wound Up
    icon: hazard-sign
    description: A heavy blow is coming.
    turns: 1
    good: true

tips:
  battle: Each enemy's next move is under its name. `examine` it to learn more.
  hurt: Keep your cordial for the thick of a fight. Afterwards, sleep will do.
  level: A new level makes you whole. Levels 2, 3, 5 and 7 teach a new move.
  shop: You will never afford it all, and Mr Pell is not the only one who will want your gold. `examine` a thing before you buy. He brings out more as you grow.
  defeat: No, no, that is not how it goes. Take up the tale again, and you will have lost nothing. This time watch what they do, and what they do next.
