# The six kinds of enemy, and the moves that enemies share. A family's stats are the floor for a
# level; the enemy's rank adds points on top, shared out by the family's build. Attack grows
# faster than the level, to keep up with the hero's gear. No build has Critical, so a blow that is
# shown can be planned for.

families:
  beast:
    name: Beast
    icon: wolf-head
    description: Driven in as the border shrinks. Quick, savage once wounded, and afraid of fire.
    stats: { attack: 1 + level * 3 / 2 + level * level / 12, strength: level, haste: 3 + level }
    build: { attack: 2, strength: 3, health: 3, haste: 2 }
    takes: { fire: 120 }
    attack: savage
    spells: [turn_at_bay]
    gold: 0
    drops: { matted_pelt: 50, hide: 25 }
    art: |2
       \\|/  \|//  \\|/  \|/  \\|//
      \\\|//\\|/          \|/\\\|//
       \\|/ \|/  <o>  <o>  \|/ \|/
      __\|___|/    vvvv    \|___|/__
  demon:
    name: Demon
    icon: imp
    description: The Landlord's servants. Their touch takes mana. They bear fire well and frost badly.
    stats: { attack: 1 + level * 3 / 2 + level * level / 12, intellect: level, haste: level }
    build: { attack: 2, intellect: 3, health: 3, haste: 1, resist: 1 }
    takes: { fire: 85, frost: 125 }
    attack: distrain
    gold: 0
    drops: { sealing_wax: 60, brimstone: 25 }
    art: |2
        (\  ___  /)
         \\|___|//    .------.
          ( o o )     | WRIT |
          /`-=-'\_____| ~~~~ |
         /|  :  |     '---@--'
  elemental:
    name: Elemental
    icon: whirlwind
    description: Weather that has come loose. A little of every blow comes back, and it cannot bleed.
    stats: { attack: 1 + level * 3 / 2 + level * level / 12, intellect: level, haste: level }
    build: { attack: 2, intellect: 4, health: 2, haste: 2 }
    takes: { blood: 0 }
    effects: [backlash]
    attack: buffet
    gold: 0
    drops: { fulgurite: 55, brimstone: 15 }
    art: |2
       .-~~~~~~~~~~~-.
      (_  o      o   _)  ~  .
        `~.______.-~'  ~
          (_____)   .   ~
            (__)  ~
  humanoid:
    name: Humanoid
    icon: bandit
    description: Neighbours, mostly, whom hard years have turned. They carry coin, and often a flask.
    stats: { attack: 1 + level * 3 / 2 + level * level / 12, strength: level, haste: level }
    build: { attack: 2, strength: 3, health: 3, resist: 1, haste: 1 }
    attack: cudgel
    spells: [hip_flask]
    drops: { pawn_ticket: 25, scrap_iron: 20 }
    art: |2
           _.--._       _
         _/______\_    ( )
           |o  -|      | |
           \_==_/      |/
         /`  \/  `\___(_)
  undead:
    name: Undead
    icon: shambling-zombie
    description: Our own dead, worn cross with waiting. They knit a little each round. Laid flat, they get up next day the quieter for it.
    stats: { attack: 1 + level * 3 / 2 + level * level / 12, strength: level }
    build: { attack: 2, strength: 3, health: 4, resist: 1 }
    takes: { blood: 0, fire: 115, frost: 80 }
    effects: [not_signed_for]
    attack: clutch
    gold: 0
    drops: { coffin_handle: 55 }
    art: |2
        .-----.      .-.
        |HERE |     (o.o)
        | LIES|    __|=|__
        |     |   //.=|=.\\
      ,,|_____|,,,\\,=|=,//,,
  totem:
    name: Totem
    icon: menhir
    description: Boundary marks on the move. They block part of every blow and draw lightning. Each parish's have their own tricks.
    stats: { attack: level * 3 / 2 + level * level / 12, strength: level }
    build: { attack: 2, strength: 3, health: 3, spirit: 2 }
    takes: { blood: 0, storm: 120 }
    effects: [set_in_stone]
    attack: topple
    spells: [make_good]
    gold: 0
    drops: { carved_chip: 60 }
    art: |2
                      .---.
                     / - - \
                     |  |  |
                     | <+> |
      =_=_=_=_=_=_=_=|_____|,,,

effects:
  backlash: { name: Backlash, good: true, reflect: 10 }
  not_signed_for: { name: Knitting, good: true, heal: 1 + level / 2 }
  set_in_stone: { name: Set in Stone, good: true, guard: 20 }
  at_bay: { name: At Bay, good: true, stats: { attack: 1 + level } }
  envenomed: { name: Envenomed, element: blood, damage: 1 + level }
  shivering: { name: Shivering, damage: level, drain: 2 }
  red_taped: { name: Hobbled, drain: 1 + level / 3, stats: { haste: 0 - 10 } }
  adjourned: { name: In Shadow, good: true, turns: 1, invulnerable: true }
  gathered: { name: Gathered, good: true, turns: 1, description: "A great blow comes next, if it keeps its wits." }
  bristling: { name: Bristling, good: true, turns: 1, reflect: 100, description: Whatever you deal it this round comes back on you. }
  keeping: { name: Keeper, good: true, description: It shelters the others for as long as it stands. }
  sheltered: { name: Sheltered, good: true, turns: 1, guard: 70, description: A keeper is turning your blows. }
  grieving: { name: Enraged, good: true, turns: 8, stacking: stack, stats: { attack: 2 + level * 2 } }
  rising: { name: Rising, good: true, turns: 12, stacking: stack, max_stacks: 6, stats: { attack: 1 + level / 2 } }
  wrong_footed: { name: Wrong-footed, turns: 1, description: "You braced against a feint, and it went round your guard at four times the weight." }
  on_guard: { name: On Guard, good: true, turns: 1, guard: 50, description: Turns half of every blow. }
  laid_open: { name: Laid Open, turns: 1, stun: true, stats: { resist: 0 - resist }, description: Off balance and off guard for this round. }

spells:
  savage: { name: Savage, icon: fangs, verb: goes for, do: [{ damage: attack + strength / 2 + 1d4 }] }
  cudgel: { name: Cudgel, icon: wood-club, verb: swings at, do: [{ damage: attack + strength / 2 + 1d4 }] }
  clutch: { name: Clutch, icon: skeletal-hand, verb: clutches at, do: [{ damage: attack + strength / 2 + 1d4 }] }
  topple: { name: Topple, icon: falling-boulder, verb: leans on, do: [{ damage: attack + strength / 2 + 1d4 }] }
  buffet: { name: Buffet, icon: wind-slap, verb: buffets, do: [{ damage: attack + intellect / 2 + 1d4 }] }
  distrain:
    name: Seize
    icon: grab
    verb: lays a claw on
    do: [{ damage: attack + intellect / 2 + 1d4 }, { drain: 1 + level / 4 }]

  turn_at_bay:
    name: Turn at Bay
    icon: bestial-fangs
    verb: rounds on
    if: hp * 2 < max_hp
    cooldown: 4
    do: [{ effect: at_bay, on: self }, { damage: attack + strength / 2 + 1d4 }]
  hip_flask:
    name: Hip Flask
    icon: brandy-bottle
    cost: 8
    cooldown: 9
    target: self
    do: [{ heal: 6 + level * 5 }]
  make_good:
    name: Make Good
    icon: stone-crafting
    verb: mends
    cost: 8
    cooldown: 4
    target: friend
    do: [{ heal: 4 + level * 3 + spirit }]

  sting:
    name: Sting
    icon: wasp-sting
    verb: sinks venom into
    cost: 5
    cooldown: 4
    do: [{ damage: attack }, { effect: envenomed }]
  charge:
    name: Charge
    icon: charging-bull
    verb: charges
    cost: 6
    cooldown: 3
    do: [{ damage: attack + strength + 1d6 }, { effect: stunned, chance: 20 }]
  gash:
    name: Gash
    icon: claw-slashes
    verb: slashes
    cost: 6
    cooldown: 4
    do: [{ damage: attack + 1d4 }, { effect: bleeding }]
  # Heavy blows wait until the second round, so that the hero has time to make ready.
  haymaker:
    name: Haymaker
    icon: punch-blast
    verb: takes a great swing at
    if: round > 1
    cost: 7
    cooldown: 3
    priority: 35
    do: [{ damage: attack * 3 / 2 + strength + 1d6 }]
  bleed_dry:
    name: Bleed Dry
    icon: leeching-worm
    verb: fastens on
    cost: 5
    cooldown: 2
    priority: 25
    do: [{ damage: attack + strength / 2 + 1d4, leech: 60 }]
  grievance:
    name: Reproach
    icon: shouting
    verb: reproaches
    cost: 6
    cooldown: 4
    do: [{ damage: attack + 1d6 }, { effect: weakened, turns: 2 }]
  knell:
    name: Knell
    icon: ringing-bell
    verb: sounds a knell over
    cost: 7
    cooldown: 4
    do: [{ damage: attack + strength / 2 }, { effect: stunned, chance: 30 }]
  flare:
    name: Flare
    icon: flame
    verb: flares over
    cost: 6
    cooldown: 3
    element: fire
    do: [{ damage: attack + intellect / 2 }, { effect: burning }]
  douse:
    name: Douse
    icon: water-splash
    verb: comes down cold on
    cost: 6
    cooldown: 3
    element: frost
    do: [{ damage: attack + intellect + 1d4 }, { effect: chilled }]
  bad_air:
    name: Bad Air
    icon: poison-gas
    verb: breathes on
    cost: 6
    cooldown: 4
    do: [{ damage: attack + 1d4 }, { effect: shivering }]
  serve_writ:
    name: Hobble
    icon: tied-scroll
    verb: throws a cord round
    cost: 6
    cooldown: 4
    priority: 30
    do: [{ damage: attack + intellect + 1d4 }, { effect: red_taped }]
  confiscate:
    name: Strip
    icon: snatch
    verb: tears at
    cost: 6
    cooldown: 4
    priority: 26 + 1d6
    do: [{ dispel: good }, { damage: attack + intellect }]
  final_demand:
    name: Hammer
    icon: gavel
    verb: brings the hammer down on
    if: affected(gathered)
    do: [{ damage: attack * 3 + intellect * 3 / 2 + 1d6 }]
  stand_firm:
    name: Stand Firm
    icon: stone-wall
    cost: 6
    cooldown: 6
    target: friends
    if: friends > 1
    do: [{ effect: dug_in, turns: 2 }]
  adjourn:
    name: Step into Shadow
    icon: hourglass
    verb: steps back into shadow
    target: self
    quick: true
    do: [{ effect: adjourned }, { restore: 20 }]
  send_for_the_boy:
    name: Whistle
    icon: imp-laugh
    verb: whistles for a link boy
    target: self
    if: friends < 2
    do: [{ summon: office_boy }]
  cut_and_run:
    name: Cut and Run
    icon: run
    cooldown: 3
    target: self
    priority: 60 - 200 * hp / max_hp
    do: [{ flee: 60 }]

  # The great blow: brace against it, or stun on either round.
  gather:
    name: Gather
    icon: muscle-up
    verb: draws back for a great blow
    target: self
    do: [{ effect: gathered }]
  great_blow:
    name: Great Blow
    icon: punch-blast
    verb: comes down full weight on
    description: All its weight at once.
    if: affected(gathered)
    do: [{ damage: attack * 3 + strength + intellect + 1d6 }]

  # The song: it comes last in the round, and fails if the singer has been hit.
  dirge:
    name: Dirge
    icon: sing
    verb: sings over
    description: No guard keeps it out, but the singer must not be jogged.
    breaks: level * 2
    do: [{ damage: attack * 3 + level * 2, pierce: true }]
  breath: { name: Draw Breath, icon: lungs, verb: draws breath, target: self, do: [{ restore: 2 }] }

  # Thorns: hold your hand for a round.
  bristle:
    name: Bristle
    icon: thorny-vine
    verb: bristles
    description: Whatever touches it this round is pricked as deep.
    target: self
    quick: true
    do: [{ effect: bristling }]

  # The keeper: fell it first.
  shelter:
    name: Shelter
    icon: stone-wall
    verb: shelters the others
    description: The others block 70% until this one falls.
    target: friends
    quick: true
    if: friends > 1
    do: [{ effect: sheltered, if: not target.affected(keeping) }]

  # The grudge: fell it last.
  last_cry:
    name: Last Cry
    icon: wolf-howl
    verb: cries out to the others
    target: friends
    do: [{ effect: grieving }]

  # The opposite: fell it first, and it takes its own side with it.
  blow_up:
    name: Blast
    icon: flame
    verb: goes up in a sheet of flame
    target: friends
    element: fire
    do: [{ damage: level * 8 }]

  rise:
    name: Rise
    icon: big-wave
    verb: rises against
    do: [{ damage: attack + intellect / 2 + 1d4 }, { effect: rising, on: self }]

  # Swordplay: bracing turns a lunge and opens the fencer, but a feint punishes it.
  lunge:
    name: Lunge
    icon: piercing-sword
    verb: lunges at
    description: It draws blood, but a fencer who meets a firm guard will overreach.
    hit: 150
    do:
      - { damage: attack * 2 + strength * 2 + 1d6 }
      - { effect: bleeding, if: not target.affected(braced) }
      - { effect: laid_open, on: self, if: target.affected(braced) }
  feint:
    name: Feint (fourfold if you brace)
    icon: sword-spin
    verb: feints at
    description: Slight in itself, but it goes round a raised guard at four times the weight. Do anything but brace.
    do:
      - { effect: wrong_footed, if: target.affected(braced) }
      - { damage: attack / 2 * (1 + 3 * target.affected(braced)), pierce: true }
  ward:
    name: Guard and Cut
    icon: crossed-swords
    verb: cuts from behind a close guard at
    hit: 130
    quick: true
    if: not affected(laid_open)
    do: [{ effect: on_guard, on: self }, { damage: attack + strength / 2 + 1d4 }]

enemies:
  office_boy:
    name: Link Boy
    icon: imp-laugh
    description: A small imp with a torch, who lights the bailiffs from house to house.
    level: 3
    family: demon
    hp: 6 + level * 5
