hero:
  name: Robin
  stats:
    power: { name: Power, description: Adds to every blow and spell., start: 6 }
    armour: { name: Armour, description: Takes the edge off each hit., start: 0 }
    vigour: { name: Vigour, description: Five health for each point., start: 8 }
    focus: { name: Focus, description: Two mana for each point., start: 4 }
    luck: { name: Luck, description: The percent chance of a critical hit., start: 5 }
  max_hp: vigour * 5
  max_mp: focus * 2
  # The story's fights pay for each level as it is needed, so nobody has to hunt.
  levels: { max: 10, xp: level * (32 + level * 3) }
  gold: 10
  items: { cordial: 1, final_demand: 1 }
  story: >-
    The miller's eldest went up to see about it, and came back running. His second came back
    without his boots. So on the nineteenth day they looked round for a third, and the third was
    called {hero}. Let us say that it is you, and that it is now, and the snow is coming down.

classes:
  # Wins by being hit at the right moment.
  knight:
    name: Knight
    icon: visored-helm
    description: Your grandmother's armour turns a blade, but dreads a fire. Take the big blows and hand them back.
    art: |2
          (__)    |
          |==|    |
       .--'--'-.--+--
       \-+-/|__|\_O
        \_/_|  |_
    stats: { vigour: 2, armour: 2, focus: 1 }
    takes: { fire: 125 }
    growth: { power: 2, vigour: 2, armour: 1, focus: 1 }
    items: { parish_sword: 1 }
    learns:
      - { level: 1, spells: [shield_bash] }
      - { level: 2, spells: [riposte] }
      - { level: 3, spells: [make_room] }
      - { level: 5, spells: [doctors_cure] }
      - { level: 7, spells: [in_comes_i] }

  # Wins by setting things up: poison first, then out of sight, then the knife.
  assassin:
    name: Assassin
    icon: hooded-assassin
    description: The ratcatcher's child, whom nobody hears coming. First the poison, then the shadow, then the knife.
    art: |2
          .-.
         /(--)
        /`---'\__D===>
       / /|   |     __()
      /_/_/ ^ \_ ~~(___">
    stats: { power: 1, vigour: 2, armour: 1, focus: 1, luck: 12 }
    growth: { power: 2, vigour: 2, focus: 1, luck: 1 }
    items: { rat_knife: 1 }
    learns:
      - { level: 1, spells: [ratsbane] }
      - { level: 2, spells: [vanish] }
      - { level: 3, spells: [quietus] }
      - { level: 5, spells: [soot_in_the_eyes] }
      - { level: 7, spells: [fumigate] }

  # Wins by spending mana, and has to earn it back with a feeble stick.
  wizard:
    name: Wizard
    icon: wizard-face
    description: You have a book of all weathers, with the page on fire torn out. Chill them, shatter them, and count your mana.
    art: |2
           /\     . O *
         _/__\_     |
          (oo)______D
       [=]/\/\      |
         /____\     |
    stats: { vigour: 1, armour: 1, focus: 3 }
    growth: { power: 2, vigour: 2, focus: 2 }
    attack: prod
    items: { bean_pole: 1 }
    learns:
      - { level: 1, spells: [hailstone] }
      - { level: 2, spells: [rime_coat] }
      - { level: 3, spells: [thunderclap] }
      - { level: 5, spells: [black_ice] }
      - { level: 7, spells: [february] }

spells:
  # Knight
  shield_bash:
    name: Shield Bash
    icon: shield-bash
    description: Knocks an enemy's next move clean out of its head.
    cost: 5
    cooldown: 4
    do:
      - damage: power + (3 + 1d4) / 2
      - { effect: stunned, if: not target.affected(vast) }
  riposte:
    name: Riposte
    icon: shield-reflect
    description: Block half of this round's damage and hit back, hardest at an enemy that has wound up.
    cost: 4
    cooldown: 2
    quick: true
    do:
      - damage: power / 2 + power * (target.affected(wound_up) + target.affected(kindled))
      - { effect: en_garde, on: self }
  make_room:
    name: Harvest Swing
    icon: sword-spin
    description: One swing for them all, as a mower takes barley.
    cost: 5
    cooldown: 1
    target: foes
    do: [{ damage: power + 2 + 1d2 }]
  doctors_cure:
    name: Rise Again
    icon: heart-plus
    description: Down twice, up three times. Heals, and ends ill effects.
    cost: 8
    cooldown: 6
    target: self
    do: [{ heal: max_hp / 4 }, { dispel: bad }]
  in_comes_i:
    name: Blow for Blow
    icon: sword-brandish
    description: All that you were given, given back. The more you are hurt, the harder it lands.
    cost: 8
    cooldown: 3
    do: [{ damage: power * 3 / 2 + (max_hp - hp) / 4 + 2 + 1d2 }]

  # Assassin
  ratsbane:
    name: Ratsbane
    icon: poison-bottle
    description: A scratch, then three rounds of poison. Doses add up.
    cost: 3
    do: [{ damage: power * 2 / 3 + 1d3 }, { effect: poisoned }]
  vanish:
    name: Vanish
    icon: invisible
    description: Take no damage that could be blocked this round, and strike harder in the next.
    cost: 4
    cooldown: 3
    target: self
    quick: true
    do: [{ effect: unseen }, { effect: poised }]
  quietus:
    name: Quietus
    icon: backstab
    description: One thrust, far deeper if the enemy is poisoned. But the poison runs out at the wound.
    cost: 6
    cooldown: 3
    do: [{ damage: power + power * target.affected(poisoned) + 1 + 1d2 }, { dispel: bad, if: target.affected(poisoned) }]
  soot_in_the_eyes:
    name: Soot in the Eyes
    icon: dust-cloud
    description: Costs an enemy its next move, and leaves time for a jab.
    cost: 5
    cooldown: 4
    do:
      - damage: power / 2 + 1 + 1d2
      - { effect: stunned, if: not target.affected(vast) }
  fumigate:
    name: Nightshade
    icon: poison-cloud
    description: A puff of black dust off your palm. Poisons every enemy.
    cost: 6
    cooldown: 3
    target: foes
    element: poison
    do: [{ damage: power / 2 + 1 + 1d2 }, { effect: poisoned }]

  # Wizard
  prod:
    name: Prod
    icon: wizard-staff
    description: A small blow, and a little mana back.
    do: [{ damage: power * 2 / 3 + 1 + 1d2 }, { restore: 3 + 2 * wields(mittens), on: self }]
  hailstone:
    name: Hailstone
    icon: ice-bolt
    description: One stone, as big as a turnip. Chilled enemies hit less hard.
    cost: 5
    element: frost
    do: [{ damage: power * 3 / 2 + 1 + 1d2 }, &chill { effect: chilled, if: not target.affected(cold_blooded) }]
  rime_coat:
    name: Rime Coat
    icon: ice-shield
    description: A shell of ice that soaks up damage, even the unblockable kind, and halves fire.
    cost: 5
    cooldown: 4
    target: self
    quick: true
    do: [{ effect: rimed }]
  thunderclap:
    name: Thunderclap
    icon: sonic-boom
    description: Hits every enemy, the chilled much harder, but shakes off chill and snow.
    cost: 7
    cooldown: 2
    target: foes
    element: thunder
    do:
      - damage: power + power * target.affected(chilled) * 3 / 4 + 1 + 1d2
      - { dispel: bad, if: target.affected(chilled) or target.affected(snowed_on) }
  black_ice:
    name: Black Ice
    icon: frozen-block
    description: Up go its heels. It is chilled, and loses its move.
    cost: 5
    cooldown: 4
    element: frost
    do:
      - damage: power / 2 + 1 + 1d2
      - *chill
      - { effect: stunned, if: not target.affected(vast) }
  february:
    name: February
    icon: snowing
    description: Chills every enemy, and snows until something thunders.
    cost: 10
    cooldown: 5
    target: foes
    element: frost
    do: [{ damage: power / 2 + 1 + 1d2 }, *chill, { effect: snowed_on, if: not target.affected(cold_blooded) }]

effects:
  en_garde: { name: Blade Up, icon: shield-reflect, turns: 1, good: true, guard: 50 }
  poisoned: { name: Poisoned, icon: poison, turns: 3, stacking: stack, max_stacks: 2, damage: power / 2, element: poison }
  # A guard and not invulnerability, so that piercing attacks still find the assassin.
  unseen: { name: Unseen, icon: invisible, turns: 1, good: true, guard: 100 }
  poised: { name: Poised, icon: backstab, turns: 2, good: true, stats: { power: power / 3 } }
  chilled: { name: Chilled, icon: snowflake-1, turns: 2, stats: { power: 0 - 1 - level / 4 } }
  snowed_on: { name: Snowed On, icon: snowing, turns: 4, damage: power / 3, element: frost }
  # No one weather suits a whole house. Each of these is on show from the first round.
  cold_blooded: { name: Cold-Blooded, icon: snowflake-1, description: "Cannot be chilled or snowed on, and takes half from frost.", good: true, takes: { frost: 50 } }
  ears_stopped: { name: Ears Stopped, icon: sonic-boom, description: Takes only a quarter from thunder., good: true, takes: { thunder: 25 } }
  rimed: { name: Rime Coat, icon: ice-shield, turns: 3, good: true, absorb: power * 5 / 2, takes: { fire: 50 } }
