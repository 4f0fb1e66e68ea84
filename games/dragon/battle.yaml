# The hero always moves first, so a kill or a stun cancels the move that was announced.
battle:
  attack: strike
  defend: defend
  damage: amount * 30 / (30 + target.armour)
  critical: { chance: luck, power: 150 }
  recover: 1
  flee: 75
  xp: level * 10
  gold: level + 1
  defeat: retry

spells:
  strike:
    name: Strike
    icon: broadsword
    do: [{ damage: power + 1d4 }]

  # Heavy blows do about three times the usual damage, which is what makes this worth a turn.
  defend:
    name: Defend
    icon: shield
    description: Block most of this round's damage, and get some mana back.
    target: self
    quick: true
    do: [{ effect: guarding }, { restore: 3 }]

effects:
  guarding: { name: Guarding, icon: shield, turns: 1, good: true, guard: 75 }
  stunned: { name: Stunned, icon: knocked-out-stars, turns: 1, stun: true }

  # It lasts one round, so an enemy that is stunned in that round loses the blow altogether.
  wound_up:
    name: Wound Up
    icon: hazard-sign
    description: A heavy blow is coming.
    turns: 1
    good: true

tips:
  battle: You see each enemy's move before you choose your own, and you go first. Defend against a heavy blow, or stun whoever is winding it up.
  hurt: Resting is free, in the village and in each domain. Keep the cordial for the middle of a fight.
  level: A new level refills your health and mana. You learn an ability at levels 2, 3, 5 and 7.
  shop: Mr Pell sells the only potions in the valley. Call in before you face a lord.
  defeat: Try the fight again, and watch for the round after a wind-up.
